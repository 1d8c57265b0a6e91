import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFiller } from '../../src/autopilot/filler';
import { Tour } from '../../src/autopilot/tour';
import { withUnstick } from '../../src/autopilot/unstick';
import { STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { allEdges, Field } from '../../src/engine/field';
import { levelOf } from '../../src/formats/levels/blank';
import { game } from '../../src/games/classic/game';
import { emptyLevel, playWithPilot } from '../support/autopilot';
import { rowsOf } from '../support/boards';

const side = fc.integer({ min: 4, max: 11 });
const isFull = (world) => world.phase === 'won' && world.snakes[0].length === world.field.size;

test('the tour stays one closed path of neighbours, wherever it is led', () => {
  fc.assert(
    fc.property(side, side, fc.array(fc.nat(), { maxLength: 60, size: 'max' }), (width, height, picks) => {
      const field = new Field(width, height);
      const tour = new Tour(field);
      for (const pick of picks) {
        const head = pick % field.size;
        tour.leadTo({ head, patience: 0, clearIn: (cell) => Number(cell === head) }, tour.otherExit(head));
      }
      const seen = new Set();
      let cell = 0;
      for (; !seen.has(cell); cell = tour.next[cell]) {
        seen.add(cell);
        expect(STRAIGHT_DIRECTIONS.map((way) => field.adjacent(cell, way))).toContain(tour.next[cell]);
      }
      expect([cell, seen.size]).toEqual([0, field.size - (field.size % 2)]);
    }),
  );
});

describe('Classic’s autopilot', () => {
  test.each([
    ['small', 12],
    ['normal', 3],
    ['large', 1],
  ])('fills the %s lawn on each of %i seeds', async (size, seeds) => {
    for (let seed = 1; seed <= seeds; seed++)
      expect(isFull(await playWithPilot(game, { seed, options: { size } })), `seed ${seed}`).toBe(true);
  });

  test('fills an empty 30×30 level in under 60,000 steps', async () => {
    const world = await playWithPilot(game, { layouts: [emptyLevel(30, 30)], steps: 60_000 });
    expect(isFull(world)).toBe(true);
  });

  test('fills any empty level, from any start, with any apples, edges and butterflies', async () => {
    const options = fc.record({
      apples: fc.constantFrom(1, 3, 5),
      walls: fc.constantFrom('deadly', 'wrap'),
      bonus: fc.boolean(),
    });
    const level = fc
      .tuple(side, side, fc.nat(), fc.nat(), fc.constantFrom(...STRAIGHT_DIRECTIONS))
      .map(([width, height, x, y, heading]) =>
        emptyLevel(width, height, { start: [x % width, y % height], heading }),
      );
    await fc.assert(
      fc.asyncProperty(fc.nat(), options, level, async (seed, options, level) =>
        isFull(await playWithPilot(game, { seed, options, layouts: [level], steps: 10_000 })),
      ),
      { numRuns: 200 },
    );
  });

  test('goes on eating once flowers spring up', async () => {
    const world = await playWithPilot(game, { options: { flowers: true }, steps: 600 });
    expect(world.score).toBeGreaterThan(20);
  });

  test('does not stand for ever at an edge that stops it', async () => {
    const edges = allEdges('blockade');
    const layouts = [levelOf(rowsOf('###. .... ..##'), { start: [2, 1], heading: 'right', edges })];
    const world = await playWithPilot(game, { layouts, steps: 500 });
    expect(world.step).toBeLessThan(500);
  });

  test('finds its way round the walls of a level', async () => {
    const rows = rowsOf(`
      ............
      ............
      ..########..
      ............
      ............
      ..########..
      ............
      ............`);
    const world = await playWithPilot(game, {
      layouts: [levelOf(rows, { start: [3, 0], heading: 'right' })],
      steps: 400,
    });
    expect(world.score).toBeGreaterThan(15);
  });
});

test('leaving loops cut off for a while shortens the game, and never loses it', async () => {
  const patient = () => withUnstick(createFiller(() => null, { growsByOne: true }));
  const strict = () => withUnstick(createFiller(() => null));
  const stepsOf = async (createPilot, options = {}) => {
    let steps = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const world = await playWithPilot(
        { ...game, createPilot },
        { seed, options, layouts: [emptyLevel(14, 13)], steps: 20_000 },
      );
      expect(world.phase).toBe('won');
      steps += world.step;
    }
    return steps;
  };
  expect(await stepsOf(patient)).toBeLessThan(await stepsOf(strict));
  await stepsOf(patient, { apples: 5, bonus: true });
});
