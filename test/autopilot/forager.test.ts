import { describe, expect, test } from 'vitest';
import { createForager } from '../../src/autopilot/forager';
import { allEdges } from '../../src/engine/field';
import { sceneOf } from '../../src/engine/scene';
import { game as classic } from '../../src/games/classic/game';
import { game as frogs } from '../../src/games/frogs/game';
import { game as oruga } from '../../src/games/oruga/game';
import { game as slither } from '../../src/games/slither/game';
import { onBoard, rowsOf, start } from '../support/boards';
import { playUntil } from '../support/rounds';

/** The game's own pilot, given nothing but the scene. */
async function autoplay(game, options, seed, last) {
  const run = start(game, options, { seed });
  const pilot = game.createPilot(run.setup.options);
  const events = playUntil(run, (world) => pilot(sceneOf(world)), last);
  const of = (type) => events.filter((event) => event.type === type);
  return { world: run.world, medals: of('medal').map(({ id }) => id), rounds: of('round-end') };
}
const isAllCleared = (event) => event.outcome === 'all-cleared';
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const cleared = (rounds) =>
  rounds.filter((round) => round.outcome !== 'life-lost').map((round) => round.level);

describe('no level is impossible', () => {
  test.each([0, 2])("it clears each of Slither's 30 levels with %i plums", async (plums) => {
    const { rounds, medals } = await autoplay(slither, { plums }, 1, isAllCleared);
    expect(cleared(rounds)).toEqual(upTo(30));
    expect(new Set(medals)).toEqual(new Set(slither.medals));
  });

  test.each([false, true])("it clears each of Oruga's 16 gardens with diagonals %s", async (diagonals) => {
    const { rounds, medals, world } = await autoplay(oruga, { diagonals }, 1, isAllCleared);
    expect(cleared(rounds)).toEqual(upTo(16));
    expect(world.score).toBe(270);
    expect(medals).toEqual(oruga.medals);
  });

  test('it reaches 400 in Frogs on most seeds', async () => {
    const games = await Promise.all(
      upTo(10).map((seed) => autoplay(frogs, {}, seed, ({ type }) => type === 'say')),
    );
    const good = games.filter(({ world }) => world.score === 400);
    expect(good.length).toBeGreaterThanOrEqual(8);
    expect(good[0].medals).toEqual(frogs.medals);
  });
});

describe('its route', () => {
  /** How many steps it takes to its first meal; null if it has had none after 30. It must not crash. */
  function stepsToMeal(game, board, habits, options = {}) {
    const { world, play } = onBoard(game, board, options);
    const pilot = createForager({ self: 'solid', growth: 1, ...habits });
    while (world.step < 30) {
      const events = play(pilot(world));
      expect(world.phase).toBe('playing');
      if (events.some((event) => event.type === 'eat')) return world.step;
    }
    return null;
  }

  test('is the shortest round a wall', () => {
    expect(stepsToMeal(classic, '..... o>#A. ..#.. .....')).toBe(4);
  });

  test('takes a wrapping edge', () => {
    expect(stepsToMeal(classic, 'A....o>. ........ ........', {}, { walls: 'wrap' })).toBe(2);
  });

  test('takes diagonals', () => {
    const board = '...... ....M. ...... ...... o>....';
    expect(stepsToMeal(oruga, board, { diagonals: true }, { diagonals: true })).toBe(3);
  });

  test('follows on the heels of the tail only where that is safe', () => {
    const board = '###.... >5A.... 14#.... 23#....';
    expect(stepsToMeal(classic, board, { self: 'tail-safe' })).toBe(2);
    expect(stepsToMeal(frogs, '...... >5F... 14.... 23....')).toBe(4);
  });

  test('leaves food in a dead end alone', () => {
    expect(stepsToMeal(classic, '....### o>....A ....###')).toBeNull();
  });

  test('leaves alone what it does not eat', () => {
    expect(stepsToMeal(classic, '...... ...... o>.... ...... .....A', { eats: () => false })).toBeNull();
  });

  test('goes round a hazard', () => {
    const hazard = () => (cell) => cell === 8;
    expect(stepsToMeal(classic, '...... o>..A. ......', { hazard })).toBe(5);
  });
});

test('it crosses between two rooms by their warps, and shuns one that leads anywhere', () => {
  const rows = rowsOf('......#...... '.repeat(7));
  const warps = [
    { from: [2, 3], size: 1, to: [10, 3] },
    { from: [10, 3], size: 1, to: [2, 3] },
    { from: [4, 5], size: 1, to: null },
  ];
  const level = { number: 1, name: '', author: '', width: 13, height: 7, rows, warps };
  const layouts = [{ ...level, edges: allEdges('deadly'), start: [3, 0], heading: 'right' }];
  const run = start(classic, {}, { layouts });
  const events = playUntil(
    run,
    createForager({ self: 'tail-safe', growth: 1 }),
    ({ type }) => type === 'medal',
  );
  expect(run.world.score).toBe(25);
  const entered = events.filter(({ type }) => type === 'warp').map(({ cell }) => run.world.field.x(cell));
  expect(new Set(entered)).toEqual(new Set([2, 10]));
});

test('it ends a game that it cannot win, and does not circle for ever', () => {
  for (const seed of upTo(3)) {
    const run = start(classic, { size: 'small' }, { seed });
    playUntil(run, createForager({ self: 'tail-safe', growth: 1 }), () => false);
    expect(run.world.score).toBeGreaterThan(70);
  }
});
