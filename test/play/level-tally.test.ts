import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../src/engine/scene';
import { loadGame } from '../../src/games';
import { LevelTally } from '../../src/play/level-tally';

/** The autopilot's first two levels. From `resumeAt` on, the tally knows only what a saved game does. */
async function tallies(id, { options = {}, resumeAt = 0 } = {}) {
  const game = await loadGame(id);
  const run = new RecordedGame(game, parseSetup(game, { seed: 1, options }));
  const pilot = game.createPilot(run.setup.options);
  let tally = new LevelTally(run);
  const found = [];
  while (run.world.level < 3 && !isFinished(run.world)) {
    if (run.world.step === resumeAt) tally = new LevelTally(run);
    found.push(tally.afterStep(run.step(pilot(sceneOf(run.world)))));
  }
  return { found: found.filter(Boolean), world: run.world };
}

test('a level is credited with its own points and steps, also after Continue', async () => {
  const { found, world } = await tallies('oruga');
  expect(found).toMatchObject([
    { level: 1, score: 10 },
    { level: 2, score: 11 },
  ]);
  expect(found[0].steps + found[1].steps).toBe(world.step);
  for (const resumeAt of [5, found[0].steps, found[0].steps + 5])
    expect((await tallies('oruga', { resumeAt })).found).toEqual(found);
});

test('practice sets no best', async () => {
  const { found, world } = await tallies('slither', { options: { practice: true } });
  expect([found, world.level]).toEqual([[], 3]);
});
