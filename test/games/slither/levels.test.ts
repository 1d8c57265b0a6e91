import { describe, expect, test } from 'vitest';
import { findReach } from '../../../src/engine/reach';
import { game } from '../../../src/games/slither/game';
import { builtInLevels } from '../../../src/games/slither/levels';
import { createPilot } from '../../../src/games/slither/pilot';
import { start } from '../../support/boards';
import { eventTypes, playRound } from '../../support/rounds';

const levels = builtInLevels();

describe('the built-in levels', () => {
  test('are 30, numbered in order, each with its own name and layout', () => {
    expect(levels.map((level) => level.number)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
    expect(new Set(levels.map((level) => level.name)).size).toBe(30);
    expect(new Set(levels.map((level) => level.rows.join())).size).toBe(30);
  });

  test.each(levels)('$number $name has no cell out of reach, no dead end, and room to react', (level) => {
    const { field, snakes } = start(game, {}, { level: level.number }).world;
    expect(field.rows()).toEqual(level.rows);
    expect([field.point(snakes[0].head), level.rows[1][20]]).toEqual([[20, 38], '.']);
    const openCells = level.rows.join('').replaceAll('#', '').length;
    expect(findReach(field, snakes[0].head).fertileCells).toHaveLength(openCells);
    expect(level.rows.slice(30, 38).map((row) => row[20])).not.toContain('#');
    expect(game.layouts.refuse(level)).toBeNull();
  });
});

describe("a level of the player's own", () => {
  /** The empty level, with a wall wherever `isWall` says. */
  const own = (isWall, changes = {}) => ({
    ...levels[0],
    rows: levels[0].rows.map((row, y) => [...row].map((cell, x) => (isWall(x, y) ? '#' : cell)).join('')),
    ...changes,
  });
  const open = () => false;
  const warp = (from, to) => ({ warps: [{ from, size: 1, to }] });

  test('stands in for the level with its number, and for no other', () => {
    const layouts = [own((x, y) => x === 5 && y === 5, { number: 2 })];
    const rowsAt = (level) => start(game, {}, { level, layouts }).world.field.rows();
    expect([1, 2, 3].map(rowsAt)).toEqual([levels[0].rows, layouts[0].rows, levels[2].rows]);
  });

  test('always has a border wall', () => {
    const layouts = [{ ...levels[0], rows: Array(40).fill('.'.repeat(40)) }];
    expect(start(game, {}, { layouts }).world.field.rows()).toEqual(levels[0].rows);
  });

  test('has its gates moved to the nearest open cells, can be cleared, and earns no medal', () => {
    const layouts = [own((x, y) => (y === 38 && x <= 22) || (y === 1 && x >= 15))];
    const run = start(game, {}, { layouts });
    expect(run.world.field.point(run.world.snakes[0].head)).toEqual([23, 38]);
    const events = playRound(run, createPilot());
    const [scene, { outcome }] = [run.world.endedRound, events.at(-1)];
    expect([outcome, scene.field.point(scene.snakes[0].head)]).toEqual(['level-cleared', [14, 0]]);
    expect(eventTypes(events)).not.toContain('medal');
  });

  test('keeps its warps', () => {
    const run = start(game, {}, { layouts: [own(open, warp([20, 37], [5, 9]))] });
    expect(eventTypes(run.step(null))).toEqual(['warp']);
    expect(run.world.field.point(run.world.snakes[0].head)).toEqual([5, 9]);
  });

  test.each([
    ['it is 2×1, not 40×40', own(open, { width: 2, height: 1, rows: ['..'], start: null })],
    ['the last level is 30', own(open, { number: 31 })],
    ['for the gates', own((_, y) => y === 1)],
    ['no way from its entrance to its exit', own((_, y) => y === 20)],
    ['no room for an apple', own((x) => x !== 20)],
    ['(4, 4) leads anywhere', own(open, warp([4, 4], null))],
    ['(0, 4) begins or ends in the border', own(open, warp([0, 4], [5, 5]))],
    ['(4, 4) begins or ends in the border', own(open, warp([4, 4], [39, 5]))],
    ['a warp lies on its entrance', own(open, warp([20, 38], [5, 5]))],
  ])('is refused with "%s"', (reason, level) => {
    expect(() => start(game, {}, { layouts: [level] })).toThrow(reason);
  });
});
