import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneOf } from '../../../src/engine/scene';
import { game } from '../../../src/games/journey/game';
import { builtInGardens } from '../../../src/games/journey/gardens';
import { findHint } from '../../../src/games/journey/search/hint';
import { wins } from '../../../src/games/journey/search/sandbox';
import { finish, LIMITS, solve } from '../../../src/games/journey/search/solver';
import { start } from '../../support/boards';
import { garden, greedyChance, levelOf, puzzle, shortestByBruteForce } from '../../support/journey';

/** The fruit is across water, and the crates cannot reach it: there is no way, and much to try. */
const HOPELESS = `=.......= ${'......... '.repeat(3)} ..@.=.... ${'......... '.repeat(2)} ..=...=.. ........# #######~# #######~# #######~# #######~# #######~# Eo......#`;

test.each(['..............##o=~><^vtaAsS', '...........###oonpptsS>'])(
  'on any small board of %s the solver agrees with brute force',
  (pieces) => {
    const cells = fc.array(fc.constantFrom(...pieces), {
      minLength: 17,
      maxLength: 17,
    });
    const outcomes = new Set();
    fc.assert(
      fc.property(cells, fc.constantFrom('deadly', 'wrap'), (symbols, edges) => {
        const board = `@${symbols.join('')}oE`.match(/.{4}/g).join(' ');
        fc.pre(!game.layouts.refuse(levelOf(board, `edges: ${edges}`)));
        const { world } = puzzle(board, `edges: ${edges}`);
        const { outcome, moves } = finish(solve(world));
        outcomes.add(outcome);
        expect(moves?.length ?? null).toBe(shortestByBruteForce(world));
        if (moves) expect(wins(world, moves)).toBe(true);
      }),
      { numRuns: 100 },
    );
    expect([...outcomes].sort()).toEqual(['no-solution', 'solved']);
  },
);

test('it gives up at either limit, reports its progress on the way, and leaves the game alone', () => {
  const { world, state } = puzzle(HOPELESS);
  const before = state();
  const search = solve(world, { ...LIMITS, states: 20_000 });
  const [first, second] = [search.next().value, search.next().value];
  expect(first.share).toBeGreaterThan(0);
  expect(second.share).toBeGreaterThan(first.share);
  const answer = finish(search);
  expect(answer).toMatchObject({ outcome: 'gave-up', limit: 'states' });
  expect(answer.states).toBeLessThan(20_003);
  expect(finish(solve(world, { ...LIMITS, bytes: 100_000 }))).toMatchObject({
    outcome: 'gave-up',
    limit: 'bytes',
  });
  expect(finish(findHint(world, { ...LIMITS, states: 100 }))).toEqual({ outcome: 'gave-up' });
  expect(state()).toEqual(before);
});

test('a hint is the next move, or the fewest steps to undo', () => {
  const { world, play } = puzzle('..@...oE ##.##### ##.##### ##.#####');
  expect(finish(findHint(world))).toEqual({ outcome: 'move', move: 'right', left: 5 });
  play('ddd');
  expect(finish(findHint(world))).toEqual({ outcome: 'undo', steps: 3 });
  expect(finish(findHint(puzzle('..@~oE').world))).toEqual({ outcome: 'no-solution' });
});

test('from wherever a player has strayed, following the hints wins', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...builtInGardens().filter(({ puzzle }) => puzzle)),
      fc.array(fc.constantFrom('up', 'right', 'down', 'left'), { minLength: 10, maxLength: 40 }),
      ({ number }, moves) => {
        const run = start(game, {}, { level: number });
        for (const way of moves) run.step(way);
        const first = finish(findHint(run.world));
        for (let left = first.steps ?? 0; left > 0; left--) {
          if (left === 1) expect(shortestByBruteForce(run.world)).toBeNull();
          run.step('undo');
        }
        const { move, left } = finish(findHint(run.world));
        expect(left).toBe(shortestByBruteForce(run.world));
        run.step(move);
        expect(finish(solve(run.world)).moves).toHaveLength(left - 1);
      },
    ),
    { numRuns: 12 },
  ));

test('the measure of heading for the nearest fruit tells an easy garden from a trap', () => {
  expect(greedyChance(puzzle('..@o.oE').world)).toBe(1);
  expect(greedyChance(puzzle('..@oE ##.## #...# #.o.# #...#').world)).toBe(0);
});

test.each([garden, puzzle])('the autopilot wins a garden that it has no run for', async (make) => {
  const { run, world } = make('...E... .o...o. ~~~~~~~ ....... ...=... ....... ..@..o. .......');
  const pilot = game.createPilot({});
  for (let step = 0; step < 100; step++) if (world.phase !== 'won') run.step(pilot(sceneOf(world)));
  expect(world.phase).toBe('won');
});
