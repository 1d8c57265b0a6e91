import { opposite } from '../../engine/direction';
import type { Cell, Field } from '../../engine/field';
import type { Pilot } from '../../engine/game';
import { playerOf, type Scene } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import { cheapest, Maze } from './maze';
import { enemiesOf, headingOf, MAX_LENGTH, sizeOf } from './world';

/** It keeps this many steps ahead of any head that could eat it. With a wider margin it never gets to a tail. */
const SAFE_STEPS = 4;
/** In steps of a chase: what a step less of that costs, and turning round. */
const DANGER_COST = 1000;
const RETREAT_COST = 100;
/** How much farther it goes for a green head, and for a frog or an egg, than for a tail. */
const GREEN_BONUS = 3;
const FOOD_BONUS = 6;

/** Hunts the nearest tail, green head or morsel, by ways that stay ahead of every longer enemy. */
export function createPilot(): Pilot {
  let known: { field: Field; maze: Maze } | null = null;
  return (scene) => {
    if (known?.field !== scene.field) known = { field: scene.field, maze: new Maze(scene.field) };
    const { maze } = known;
    const me = playerOf(scene);
    const enemies = enemiesOf(scene);
    if (enemies.length === 0) return null;

    const ways = maze.waysFrom(me.head);
    const threats = enemies.filter((enemy) => sizeOf(enemy) >= sizeOf(me));
    const way = cheapest(ways, (each) => {
      const cell = maze.next(me.head, each);
      const room = Math.min(
        SAFE_STEPS,
        ...threats.map((enemy) => maze.walk(enemy.head, headingOf(enemy), cell)),
      );
      const turning = each === opposite(me.heading) ? RETREAT_COST : each === me.heading ? 0 : 0.5;
      return stepsToPrey(maze, scene, enemies, cell) + turning - room * DANGER_COST;
    });
    return way === me.heading && scene.phase === 'playing' ? null : way;
  };
}

function stepsToPrey(maze: Maze, scene: Readonly<Scene>, enemies: readonly Snake[], from: Cell): number {
  const foodBonus = sizeOf(playerOf(scene)) < MAX_LENGTH.player ? FOOD_BONUS : 0;
  const morsels = scene.items.filter(({ variant }) => variant !== 'blue');
  return Math.min(
    ...morsels.map(({ cell }) => maze.distance(cell, from) - foodBonus),
    ...enemies.map((enemy) =>
      enemy.mood === 'edible'
        ? maze.distance(enemy.head, from) - GREEN_BONUS
        : stepsToTail(maze, enemy, from),
    ),
  );
}

/** A tail goes where its body lies, so the place to meet it is the first that can be reached in time. */
function stepsToTail(maze: Maze, enemy: Snake, from: Cell): number {
  const trail = enemy.cells().reverse();
  const meeting = trail.findIndex((cell, steps) => maze.distance(cell, from) <= steps);
  if (meeting >= 0) return (meeting + maze.distance(trail[meeting], from)) / 2;
  return maze.distance(enemy.tail, from);
}
