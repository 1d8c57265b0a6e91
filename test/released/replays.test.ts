import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { RELEASES, releasedState } from './fixtures';
import { playReplayFile } from './support';

describe.each(RELEASES)('$name', ({ fixture, text, replayFiles }) => {
  test.each(replayFiles)('%s reaches the released states, step for step', async (name) => {
    const trace = fixture(`traces/${name}`);
    const hash = createHash('sha256');
    let last = null;
    const fault = await playReplayFile(text(`replays/${name}`), (state) => {
      last = releasedState(state);
      hash.update(`${JSON.stringify(last)}\n`);
      const checkpoint = trace.checkpoints[state.step];
      if (checkpoint)
        expect(hash.copy().digest('hex').slice(0, 16), `the states up to step ${state.step}`).toBe(
          checkpoint,
        );
    });
    expect(last).toEqual(trace.last);
    expect(fault).toBeNull();
  });
});
