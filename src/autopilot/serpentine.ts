import { STRAIGHT_DIRECTIONS } from '../engine/direction';
import { type Cell, type Field, NOWHERE } from '../engine/field';
import type { Pilot } from '../engine/game';
import type { Scene } from '../engine/scene';
import type { Snake } from '../engine/snake';
import { cheapest, Maze, type Way } from '../games/serpentine/maze';
import { enemiesOf, headingOf, MAX_LENGTH, sizeOf } from '../games/serpentine/world';

/** It keeps a way open for this many steps that no dangerous head could reach first. */
const FORESIGHT = 10;
/** What one step less of that is worth, and a section at risk, in steps of a chase. */
const PERIL_COST = 100;
const BITE_COST = 12;
/** How much farther it goes for a frog or an egg than for an enemy. */
const APPETITE = 6;

/** Hunts the nearest tail, green head or morsel, by ways that stay ahead of every longer enemy. */
export function serpentinePilot(): Pilot {
  let known: { field: Field; maze: Maze } | null = null;
  return (scene) => {
    if (known?.field !== scene.field) known = { field: scene.field, maze: new Maze(scene.field) };
    const { maze } = known;
    const me = scene.snakes[0];
    const enemies = enemiesOf(scene);
    if (enemies.length === 0) return null;

    const ways = STRAIGHT_DIRECTIONS.filter((way) => maze.next(me.head, way) !== NOWHERE);
    const threats = enemies.filter((enemy) => sizeOf(enemy) >= sizeOf(me));
    const way = cheapest(ways, (each) => {
      const cell = maze.next(me.head, each);
      const peril = FORESIGHT - safeSteps(maze, threats, cell, each, 1);
      const turning = each === me.heading ? 0 : 0.5;
      const risk = tailRisk(maze, me, enemies, cell);
      return peril * PERIL_COST + risk * BITE_COST + stepsToPrey(maze, scene, enemies, cell) + turning;
    });
    return way === me.heading && scene.phase === 'playing' ? null : way;
  };
}

/** How long a head that enters `cell` at step `time` can go on without meeting a threat, whatever they do. */
function safeSteps(maze: Maze, threats: readonly Snake[], cell: Cell, heading: Way, time: number): number {
  if (threats.some((enemy) => maze.walk(enemy.head, headingOf(enemy), cell) <= time)) return time - 1;
  let longest = time;
  for (const way of maze.waysOn(cell, heading)) {
    if (longest < FORESIGHT)
      longest = Math.max(longest, safeSteps(maze, threats, maze.next(cell, way), way, time + 1));
  }
  return longest;
}

/** How many of the next few steps could bring a head to its tail, if it goes by `cell`. */
function tailRisk(maze: Maze, me: Snake, enemies: readonly Snake[], cell: Cell): number {
  const trail = [...me.cells().reverse(), cell];
  return trail.filter((tail, index) =>
    enemies.some((enemy) => maze.walk(enemy.head, headingOf(enemy), tail) <= index + 1),
  ).length;
}

function stepsToPrey(maze: Maze, scene: Readonly<Scene>, enemies: readonly Snake[], from: Cell): number {
  const appetite = sizeOf(scene.snakes[0]) < MAX_LENGTH.player ? APPETITE : 0;
  const morsels = scene.items.filter(({ variant }) => variant !== 'blue');
  return Math.min(
    ...morsels.map(({ cell }) => maze.distance(cell, from) - appetite),
    ...enemies.map((enemy) => stepsToCatch(maze, enemy, from)),
  );
}

/** A tail goes where its body lies, so the place to meet it is the first that can be reached in time. */
function stepsToCatch(maze: Maze, enemy: Snake, from: Cell): number {
  const trail = enemy.cells().reverse();
  const meeting = trail.findIndex((cell, steps) => maze.distance(cell, from) <= steps);
  if (meeting >= 0) return (meeting + maze.distance(trail[meeting], from)) / 2;
  return maze.distance(enemy.head, from);
}
