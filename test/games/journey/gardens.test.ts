import { describe, expect, test } from 'vitest';
import { sceneOf } from '../../../src/engine/scene';
import { checkLevel } from '../../../src/formats/levels/checks';
import { chapterOf, chaptersOf, GARDEN_PATH, LEVELS, levelsIn } from '../../../src/games/journey/chapters';
import { game } from '../../../src/games/journey/game';
import { builtInGardens } from '../../../src/games/journey/gardens';
import { finish, solve } from '../../../src/games/journey/search/solver';
import { shippedRun } from '../../../src/games/journey/shipped-runs';
import { start } from '../../support/boards';
import { greedyChance, shortestByBruteForce } from '../../support/journey';

const gardens = builtInGardens();
const puzzles = gardens.filter(({ puzzle }) => puzzle);
const begin = ({ number }) => start(game, {}, { level: number });

test('six chapters have six gardens in real time and four puzzles each, and end on a puzzle', () => {
  expect(gardens.map(({ number }) => number)).toEqual(
    Array.from({ length: LEVELS }, (_, index) => index + 1),
  );
  for (const chapter of chaptersOf(GARDEN_PATH)) {
    const kinds = levelsIn(GARDEN_PATH, chapter).map((number) => !!gardens[number - 1].puzzle);
    expect([kinds.filter(Boolean).length, kinds[0], kinds.at(-1)]).toEqual([4, false, true]);
  }
  expect(new Set(gardens.map(({ name }) => name)).size).toBe(LEVELS);
});

test('each piece first comes in its own chapter, in a garden that runs in real time', () => {
  const firstWith = (name) => gardens.find(({ pieces }) => pieces.some(({ kind }) => kind.startsWith(name)));
  const firsts = [
    gardens.find(({ warps }) => warps.length > 0),
    gardens.find(({ edges }) => edges.left === 'wrap'),
    ...['key', 'crate', 'water', 'arrow', 'toadstool', 'stone'].map(firstWith),
  ];
  expect(firsts.map(({ number }) => chapterOf(GARDEN_PATH, number))).toEqual([2, 2, 3, 4, 4, 5, 5, 6]);
  expect(firsts.filter(({ puzzle }) => puzzle)).toEqual([]);
});

describe.each(gardens)('$number $name', (garden) => {
  test('fits a phone, passes the checks, and its shipped run wins in exactly its par', () => {
    expect([garden.width <= 13, garden.height <= 21]).toEqual([true, true]);
    expect(checkLevel(garden)).toEqual([]);
    const run = begin(garden);
    const moves = shippedRun(garden.number);
    for (const way of moves) run.step(way);
    expect(run.world).toMatchObject({
      phase: 'won',
      step: garden.par,
      rating: { par: moves.length, stars: 3 },
    });
  });

  if (garden.puzzle) {
    test('has no shorter solution, by the solver or by brute force', () => {
      expect(finish(solve(begin(garden).world)).moves).toHaveLength(garden.par);
      expect(shortestByBruteForce(begin(garden).world)).toBe(garden.par);
    });
  } else {
    test('lasts 15 to 60 seconds, has room to set off, and asks for two quick turns at most', () => {
      const run = begin(garden);
      expect(garden.par * run.world.stepMs).toBeGreaterThanOrEqual(15_000);
      expect(garden.par * run.world.stepMs).toBeLessThanOrEqual(60_000);
      const ways = [garden.heading, ...shippedRun(garden.number)];
      const turns = ways.slice(1).map((way, index) => way !== ways[index]);
      expect(turns.filter((turned, index) => turned && turns[index - 1]).length).toBeLessThanOrEqual(2);
      for (let step = 0; step < 3; step++) run.step(null);
      expect(run.world.phase).toBe('playing');
    });
  }
});

test('heading for the nearest fruit solves no puzzle', () => {
  const solvable = puzzles.filter((puzzle) => greedyChance(begin(puzzle).world) > 0);
  expect(solvable.map(({ name }) => name)).toEqual([]);
});

test('the autopilot wins every garden in its par', async () => {
  for (const garden of gardens) {
    const [run, pilot] = [begin(garden), game.createPilot({})];
    for (let step = 0; step < garden.par; step++) run.step(pilot(sceneOf(run.world)));
    expect(run.world.phase, garden.name).toBe('won');
  }
});
