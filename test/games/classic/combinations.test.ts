import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRAIGHT_DIRECTIONS } from '../../../src/engine/direction';
import { restore } from '../../../src/engine/playback';
import { findReach } from '../../../src/engine/reach';
import { isFinished, sceneOf } from '../../../src/engine/scene';
import { stateOf } from '../../../src/engine/state';
import { game } from '../../../src/games/classic/game';
import { playWithPilot } from '../../support/autopilot';
import { start } from '../../support/boards';

const anyOptions = fc.record(
  Object.fromEntries(
    game.options.map(({ name, choices }) => [name, choices ? fc.constantFrom(...choices) : fc.boolean()]),
  ),
);
const STEPS = 500;
const plays = fc.record({
  seed: fc.nat(),
  options: anyOptions,
  slips: fc.dictionary(fc.nat(STEPS).map(String), fc.constantFrom(...STRAIGHT_DIRECTIONS), {
    maxKeys: 40,
    size: 'max',
  }),
});

function misplacedItems({ field, items, snakes: [snake] }) {
  const { fertile } = findReach(field, snake.head);
  return items.filter(({ kind, cell }) => {
    if (snake.covers(cell) || items.filter((other) => other.cell === cell).length > 1) return true;
    if (!field.isSolid(cell)) return !fertile[cell];
    const hasKey = items.some((key) => key.kind === 'key' && field.tile(cell) === `lock-${key.variant}`);
    const waysOut = STRAIGHT_DIRECTIONS.filter((way) => fertile[field.next(cell, way)]);
    return kind !== 'apple' || !hasKey || waysOut.length < 2;
  });
}

test('no combination puts food out of reach or kills without warning, and each replays', () =>
  fc.assert(
    fc.asyncProperty(plays, async ({ seed, options, slips }) => {
      const run = start(game, options, { seed });
      const { world } = run;
      const { field } = world;
      const [snake] = world.snakes;
      const pilot = game.createPilot(world.options);
      const isSafe = (command) => !game.rules.wouldCrash(world, command);
      const faults = [];
      let movedAt = -9;
      while (world.step < STEPS && !isFinished(world)) {
        const slip = slips[world.step];
        const wanted = pilot(sceneOf(world));
        // After the head was put somewhere new, the player is given two steps of doing nothing.
        const isStartled = world.step < movedAt + 2 && !options.flip;
        const command = isStartled ? null : slip && isSafe(slip) ? slip : wanted;
        const wasForetold = !isSafe(command);
        const ground = field.rows().join('');
        const types = run.step(command).map(({ type }) => type);

        if (types.includes('crash') !== wasForetold) faults.push(`${world.step}: crash not as foretold`);
        if (types.includes('crash') && (options.gentle || isStartled))
          faults.push(`${world.step}: unfair crash`);
        if (isFinished(world)) break;
        if (types.includes('warp')) movedAt = world.step;
        if (types.includes('flip') && !isSafe(null)) faults.push(`${world.step}: flipped into a crash`);
        [...field.rows().join('')].forEach((symbol, cell) => {
          if (symbol === '#' && ground[cell] === '.' && field.distance(cell, snake.head) <= 2)
            faults.push(`${world.step}: solid beside the head`);
        });
        if (!world.items.some(({ kind }) => kind === 'apple')) faults.push(`${world.step}: no apple`);
        if (misplacedItems(world).length > 0) faults.push(`${world.step}: item out of reach`);
      }
      expect(faults).toEqual([]);
      expect(stateOf(run.setup, restore(game, run.save()).world)).toEqual(stateOf(run.setup, world));
    }),
    { numRuns: 40 },
  ));

test('a gentle game never hangs: a player who tries each way in turn always gets moving again', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), anyOptions, async (seed, options) => {
      const run = start(game, { ...options, size: 'small', gentle: true, sprint: false }, { seed });
      const { world } = run;
      const [snake] = world.snakes;
      snake.owed = 50;
      let [head, since] = [snake.head, 0];
      while (world.step < 1000 && !isFinished(world) && world.step - since < 16) {
        const isWilful = snake.mood === 'dazed' || (seed + world.step) % 3 === 0;
        run.step(isWilful ? STRAIGHT_DIRECTIONS[world.step % 4] : null);
        if (snake.head !== head) [head, since] = [snake.head, world.step];
      }
      expect(world.step - since).toBeLessThan(16);
      expect(world.phase).not.toBe('over');
    }),
    { numRuns: 40 },
  ));

const switches = game.options
  .filter(({ group, type }) => group === 'modes' && type === 'switch')
  .map(({ name }) => name);
const all = Object.fromEntries(switches.filter((name) => name !== 'sprint').map((name) => [name, true]));

test.each([
  { size: 'tall' },
  ...['pillars', 'lanes', 'bays', 'rings', 'diamond'].map((maze) => ({ maze })),
  ...switches.map((name) => ({ [name]: true })),
  { ...all, gentle: false, maze: 'pillars' },
  all,
])('the autopilot scores 20 with %o', async (options) => {
  const world = await playWithPilot(game, { options, steps: 4000, until: ({ score }) => score >= 20 });
  expect(world.score).toBe(20);
});
