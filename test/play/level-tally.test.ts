import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../src/engine/scene';
import { loadGame } from '../../src/games';
import { LevelTally } from '../../src/play/level-tally';

/** The autopilot's first two levels. */
async function tallies(id, { options = {} } = {}) {
  const game = await loadGame(id);
  const run = new RecordedGame(game, parseSetup(game, { seed: 1, options }));
  const pilot = game.createPilot(run.setup.options);
  const tally = new LevelTally(run);
  const found = [];
  while (run.world.level < 3 && !isFinished(run.world)) {
    found.push(tally.afterStep(run.step(pilot(sceneOf(run.world)))));
  }
  return { found: found.filter(Boolean), world: run.world };
}

test('a level is credited with its own points and steps', async () => {
  const { found, world } = await tallies('oruga');
  expect(found).toMatchObject([
    { level: 1, score: 10 },
    { level: 2, score: 11 },
  ]);
  expect(found[0].steps + found[1].steps).toBe(world.step);
});

test('practice sets no best', async () => {
  const { found, world } = await tallies('slither', { options: { practice: true } });
  expect([found, world.level]).toEqual([[], 3]);
});
