import { expect, test } from 'vitest';
import { sceneOf } from '../../src/engine/scene';
import { readReplay, writeReplay } from '../../src/formats/replay-file';
import { loadGame } from '../../src/games';
import { autosave } from '../../src/play/autosave';
import { PlaySession } from '../../src/play/play-session';
import { start } from '../support/boards';

const classic = await loadGame('classic');

test('a point is written in the step that scores it, or as soon as the write before has ended', async () => {
  const written = [];
  let endWrite = () => {};
  const write = ({ recording }) => {
    written.push(recording.score);
    return new Promise((resolve) => (endWrite = resolve));
  };
  const session = new PlaySession(start(classic), { kind: 'usual' });
  const saving = autosave(session, { write });
  const { loop, run } = session;
  const pilot = classic.createPilot(run.setup.options);
  const playTo = (score) => {
    while (run.world.score < score) {
      const { step } = run.world;
      loop.command(pilot(sceneOf(run.world)));
      while (run.world.step === step) loop.tick(20);
    }
  };

  playTo(2);
  expect(written).toEqual([0]);
  await endWrite();
  expect(written).toEqual([0, 2]);
  await endWrite();
  playTo(3);
  expect(written).toEqual([0, 2, 3]);
  saving.stop();
});

test('the half-speed mark travels in a replay file, and cannot be taken out of it', () => {
  const text = writeReplay({ ...start(classic).save(), assist: true });
  expect(readReplay(text).assist).toBe(true);
  expect(() => readReplay(JSON.stringify({ ...JSON.parse(text), assist: false }))).toThrow('altered');
});
