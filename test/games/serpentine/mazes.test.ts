import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../../src/engine/command';
import { opposite, STRAIGHT_DIRECTIONS } from '../../../src/engine/direction';
import { restore } from '../../../src/engine/playback';
import { isFinished, sceneOf } from '../../../src/engine/scene';
import { game } from '../../../src/games/serpentine/game';
import { groundFor, LAYOUTS } from '../../../src/games/serpentine/layouts';
import { createPilot } from '../../../src/games/serpentine/pilot';
import { enemiesOf, MAX_LENGTH, sizeOf } from '../../../src/games/serpentine/world';
import { fitField } from '../../../src/render/fit';
import { start } from '../../support/boards';
import { clearedRounds, simplePlayer } from '../../support/serpentine-players';

const STEPS = 400;

test('there are twenty different mazes, and then they repeat', () => {
  expect(new Set(LAYOUTS.map(({ rows }) => rows.join())).size).toBe(20);
  expect(groundFor(81).field.rows()).toEqual(groundFor(1).field.rows());
});

test('the autopilot clears level 1 on most seeds, from the scene alone', () => {
  const fromScene = () => {
    const pilot = createPilot();
    return (world) => pilot(sceneOf(world));
  };
  expect(clearedRounds(fromScene, 1, 30, 3).length).toBeGreaterThanOrEqual(28);
});

describe.each(LAYOUTS.map(({ name }, index) => [index + 1, name]))('maze %i, %s', (number) => {
  const { field, maze, home, dens } = groundFor(number);

  /** Games on this maze at any skill, by a player who is sensible but for some stray presses. */
  const forGames = (check) =>
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(...[0, 20, 40, 60].map((lap) => lap + number)),
        fc.array(fc.option(fc.constantFrom(...COMMANDS), { freq: 2 }), { minLength: 20, maxLength: 20 }),
        (seed, level, strays) => {
          const player = simplePlayer(seed);
          const commandFor = (world) => (world.step % 4 ? player(world) : strays[(world.step / 4) % 20]);
          check(() => start(game, {}, { seed, level }), commandFor);
        },
      ),
      { numRuns: 4 },
    );

  test('has corridors one cell wide, no dead end, and a way from everywhere to everywhere', () => {
    const isOpen = (cell) => !field.isSolid(cell);
    expect(
      maze.cells.filter((cell) => [1, field.width, field.width + 1].every((by) => isOpen(cell + by))),
    ).toEqual([]);
    expect([home, ...dens].every(isOpen)).toBe(true);
    for (const cell of maze.cells) {
      for (const way of STRAIGHT_DIRECTIONS) expect(maze.waysOn(cell, way)).not.toEqual([]);
    }
    const farthest = maze.cells.flatMap((from) =>
      STRAIGHT_DIRECTIONS.map((way) => Math.max(...maze.cells.map((to) => maze.walk(from, way, to)))),
    );
    expect(Math.max(...farthest)).toBeLessThan(80);
  });

  test('has cells of 18 px or more on a small phone, either way up', () => {
    expect(fitField(field, 316, 390).cellSize).toBeGreaterThanOrEqual(18);
    expect(fitField(field, 500, 330).cellSize).toBeGreaterThanOrEqual(18);
  });

  test('keeps every snake out of the walls, moving, and rightly coloured', () => {
    forGames((begin, commandFor) => {
      const run = begin();
      const { world } = run;
      const faults = [];
      const firstSeen = new Map();
      while (world.step < STEPS) {
        const command = commandFor(world);
        const headings = new Map(world.snakes.map((snake) => [snake, snake.heading]));
        const foreseen = game.rules.wouldCrash(world, command);
        const crashed = run.step(command).some(({ type }) => type === 'crash');
        const check = (holds, fault) => holds || faults.push(`step ${world.step}: ${fault}`);
        check(crashed === foreseen, 'wouldCrash was wrong');
        if (isFinished(world)) break;
        check(enemiesOf(world).length <= 3, 'too many enemies');
        for (const snake of world.snakes) {
          check(!snake.cells().some((cell) => world.field.isSolid(cell)), 'in a wall');
          check(snake.length > 0 && sizeOf(snake) <= MAX_LENGTH[snake.team], 'wrong length');
        }
        for (const enemy of enemiesOf(world)) {
          check((enemy.mood === 'edible') === sizeOf(enemy) < sizeOf(world.snakes[0]), 'wrong colour');
          check(opposite(enemy.heading) !== headings.get(enemy), 'an enemy turned round');
          if (!firstSeen.has(enemy)) firstSeen.set(enemy, world.step);
          check(world.step - Math.max(enemy.movedAt, firstSeen.get(enemy)) < 15, 'stuck');
        }
      }
      expect(faults).toEqual([]);
    });
  });

  test('plays the same in whatever order the enemies are stored, and when restored', () => {
    const summary = ({ score, lives, level, snakes, items }) =>
      JSON.stringify([
        score,
        lives,
        level,
        items,
        snakes.map((snake) => `${snake.id}:${snake.cells()}`).sort(),
      ]);
    forGames((begin, commandFor) => {
      const [plain, shuffled] = [begin(), begin()];
      while (plain.world.step < STEPS && !isFinished(plain.world)) {
        const [player, ...others] = shuffled.world.snakes;
        shuffled.world.snakes = [
          player,
          ...(plain.world.step % 2 ? others.reverse() : [...others.slice(1), ...others.slice(0, 1)]),
        ];
        const command = commandFor(plain.world);
        game.rules.wouldCrash(shuffled.world, command);
        plain.step(command);
        shuffled.step(command);
        expect(summary(shuffled.world)).toBe(summary(plain.world));
      }
      expect(summary(restore(game, plain.save()).world)).toBe(summary(plain.world));
    });
  });
});
