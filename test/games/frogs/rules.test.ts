import { describe, expect, test } from 'vitest';
import { findReach } from '../../../src/engine/reach';
import { stateOf } from '../../../src/engine/state';
import { game } from '../../../src/games/frogs/game';
import { draw, onBoard, rowsOf, start } from '../../support/boards';
import { eventTypes } from '../../support/rounds';
import { saying } from '../../support/words';

test('it starts with one cell at (20, 20) of 40×40 open cells, five frogs and a score of 1', () => {
  const run = start(game);
  const state = stateOf(run.setup, run.world);
  expect(state).toMatchObject({
    phase: 'ready',
    score: 1,
    lives: 1,
    stepMs: 100,
    foodLeft: null,
    timer: null,
  });
  expect(state.rows).toEqual(Array(40).fill('.'.repeat(40)));
  expect(state.snakes[0].cells).toEqual([[20, 20]]);
  expect(state.items.map((item) => item.kind)).toEqual(Array(5).fill('frog'));
});

test.each([
  ['..>..', '.<...'],
  ['.o>..', '..o>.'],
])('only a snake of length 1 reverses: %s', (before, after) => {
  const { world, play } = onBoard(game, before);
  play('left');
  expect(draw(world)).toEqual(rowsOf(after));
});

test('a frog adds 5, one a step, and the score is the length', () => {
  const { world, play } = onBoard(game, '>F....... .........');
  const scores = Array.from({ length: 7 }, () => {
    play(null);
    world.items = [];
    return world.score;
  });
  expect(scores).toEqual([2, 3, 4, 5, 6, 6, 6]);
});

test.each([
  ['.o> ...', 'You ran into the wall.'],
  ['o>B ...', 'You ran into a brick.'],
  ['>3. 12.', 'You ran into yourself.'],
])('%s ends the only life', (board, ending) => {
  const { world, play } = onBoard(game, board);
  expect(game.rules.wouldCrash(world, null)).toBe(true);
  play(null);
  expect(world).toMatchObject({ phase: 'over', ending: saying(ending) });
});

test('at 400 the game says so, once', () => {
  const { world, snake, play } = onBoard(game, `${'o'.repeat(397)}>.....`);
  snake.owed = 2;
  expect(play(null)).toEqual([]);
  expect(play(null)).toMatchObject([
    { type: 'say', message: saying('400! You are doing well.') },
    { type: 'medal', id: 'doing-well' },
  ]);
  expect([play(null), world.score]).toEqual([[], 400]);
});

describe('a frog that leaves', () => {
  /** In how many of 200 games the first frog on the board leaves a brick. */
  const bricksOn = (board) =>
    Array.from({ length: 200 }, (_, seed) => {
      const { world, play } = onBoard(game, board, {}, { seed });
      world.items[0].dueAt = 1;
      return eventTypes(play(null));
    }).filter((types) => types.includes('sprout')).length;

  test('may leave a brick three cells from the head, but never two', () => {
    expect(bricksOn('>...F. ...... ......')).toBeGreaterThan(10);
    expect(bricksOn('>..F.. ...... ......')).toBe(0);
  });

  test('never leaves one that walls another frog in, or puts it in a dead end', () => {
    expect(bricksOn('>....F.. .....B.F')).toBe(0);
    expect(bricksOn('>.....FF ........')).toBe(0);
  });
});

test('over a long run: always five frogs in reach, each stays 40–160 steps, and about one in ten becomes a brick', () => {
  const stays = [];
  let bricks = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const run = start(game, {}, { seed });
    const { world } = run;
    while (world.step < 10_000) {
      // It steps to and fro, and is kept at length 1 so that it can.
      const before = [...world.items];
      const events = run.step(world.step % 2 ? 'left' : 'right');
      const [snake] = world.snakes;
      snake.owed = 0;
      snake.cut(snake.length - 1);
      if (events.length === 0 && world.items.length === 5) continue;
      const cells = world.items.map((frog) => frog.cell);
      expect([cells.length, new Set(cells).size, world.phase]).toEqual([5, 5, 'playing']);
      const left = events
        .filter((event) => event.type === 'leave')
        .map(({ item }) => before.find(({ id }) => id === item.id));
      stays.push(...left.map((frog) => world.step - frog.bornAt));
      if (left.length === 1) expect(cells).not.toContain(left[0].cell);
      if (!eventTypes(events).includes('sprout')) continue;
      const { fertile } = findReach(world.field, snake.head);
      expect(cells.every((cell) => fertile[cell])).toBe(true);
    }
    bricks += world.field.rows().join('').replaceAll('.', '').length;
  }
  expect([Math.min(...stays), Math.max(...stays)]).toEqual([40, 160]);
  expect(stays.length).toBeGreaterThan(3500);
  expect(bricks / stays.length).toBeGreaterThan(0.085);
  expect(bricks / stays.length).toBeLessThan(0.115);
});
