import { expect, test } from 'vitest';
import { digestWorld } from '../../src/engine/copy';
import { Playback } from '../../src/engine/playback';
import { sceneOf } from '../../src/engine/scene';
import { loadGame } from '../../src/games';
import { checkReplay } from '../../src/play/checked-replay';
import { openTab } from '../storage/tabs';
import { start } from '../support/boards';

const classic = await loadGame('classic');
const run = start(classic);
const pilot = classic.createPilot(run.setup.options);
while (run.world.step < 1700) run.step(pilot(sceneOf(run.world)));

test('a seek begins at a snapshot near its step, and comes to the same state as playing from the start', async () => {
  const { before } = await checkReplay(classic, run.save());
  for (const [step, from] of [
    [1700, 1500],
    [0, 0],
    [999, 500],
    [1000, 1000],
    [999, 500],
  ]) {
    const playback = before(step);
    expect(playback.run.world.step).toBe(from);
    const whole = new Playback(classic, run.save()).playTo(step);
    expect(digestWorld(playback.playTo(step).run.world)).toBe(digestWorld(whole.run.world));
  }
});

test('a replay that claims another score is refused', async () => {
  await expect(checkReplay(classic, { ...run.save(), score: 9999 })).rejects.toThrow('altered');
});

test('a level that is cleared after Continue is credited with all of its steps', async () => {
  const tab = await openTab();
  const { SaveSlot } = await import('../../src/play/save-slot');
  const { game } = await import('../../src/games/oruga/game');
  const steer = game.createPilot({});
  let world = null;
  for (const isDone of [() => world.step === 20, () => world.level === 2]) {
    const slot = new SaveSlot(game, { kind: 'usual', seed: 1 }, async () => true);
    await slot.open(false);
    const { loop } = slot.session.value;
    world = loop.run.world;
    loop.resume();
    while (loop.countdown > 0) loop.tick(400);
    while (!isDone()) {
      const { step } = world;
      loop.command(steer(sceneOf(world)));
      while (world.step === step) loop.tick(20);
    }
    slot.close();
  }
  await expect
    .poll(async () => (await tab.levelBests('oruga')).get(1))
    .toMatchObject({ score: 10, steps: world.step });
});

test('the twenty most recent matches are kept, each once', async () => {
  const tab = await openTab();
  const { keepMatches, listMatches } = await import('../../src/storage/matches');
  const { transact } = await import('../../src/storage/transact');
  const match = (date) => ({
    id: `m${date}`,
    date,
    standings: { scores: [1], winners: [0] },
    recording: run.save(),
  });
  for (let date = 1; date <= 22; date++) await transact((records) => keepMatches(records, [match(date)]));
  expect(await transact((records) => keepMatches(records, [match(1), match(22), match(23)]))).toEqual({
    added: 1,
    skipped: 1,
  });
  const dates = (await listMatches('classic')).map(({ date }) => date);
  expect([dates.length, dates[0], dates.at(-1), tab.troubles]).toEqual([20, 23, 4, []]);
});
