import { type Cell, NOWHERE } from '../../engine/field';
import type { Forecast } from './forecast';
import type { Way } from './roads';

/** Turns in eighths, in the order that they are tried. None is a reversal. */
const STRAIGHT_FIRST = [0, 2, 6, 1, 7, 3, 5];
const HANDS = { left: [6, 7, 0, 1, 2, 5, 3], right: [2, 1, 0, 7, 6, 3, 5] };
export type Hand = keyof typeof HANDS;

/** A way out counts once it is this much longer than the snake, even if it has not come round to the tail. */
const SPARE_STEPS = 48;

function turnsOf(order: readonly number[], { roads }: Forecast): readonly number[] {
  return roads.diagonals ? order : order.filter((turn) => turn % 2 === 0);
}

/** The shortest route to each goal, nearest first. A route may cross cells that the tail will have left by then. */
export function* routesTo(snake: Forecast, goals: ReadonlySet<Cell>): Generator<Way[], void> {
  const turns = turnsOf(STRAIGHT_FIRST, snake);
  const { size } = snake.roads.field;
  const isSeen = new Uint8Array(size);
  const cells = [snake.head];
  const ways = [snake.way];
  const times = [snake.time];
  const parents = [-1];
  for (let index = 0; index < cells.length; index++) {
    if (index > 0 && goals.has(cells[index])) {
      const route: Way[] = [];
      for (let at = index; at > 0; at = parents[at]) route.push(ways[at]);
      yield route.reverse();
      continue;
    }
    for (const turn of turns) {
      const way = (ways[index] + turn) & 7;
      const cell = snake.landing(cells[index], way, times[index] + 1);
      if (cell === NOWHERE || isSeen[cell]) continue;
      isSeen[cell] = 1;
      cells.push(cell);
      ways.push(way);
      times.push(times[index] + 1);
      parents.push(index);
    }
  }
}

export interface WayOut {
  readonly route: Way[];
  /** False if the route is only the longest that was found. */
  readonly isSafe: boolean;
}

/**
 * Feels along the walls with one hand for a route back onto the snake's own trail, behind its tail: from there it
 * can go round for ever. No cell is tried twice, so the search is quick but may miss a way. It eats nothing.
 */
export function findWayOut(start: Forecast, hand: Hand, food: ReadonlySet<Cell>): WayOut {
  const snake = start.copy();
  const turns = turnsOf(HANDS[hand], snake);
  const isTried = new Uint8Array(snake.roads.field.size);
  for (const cell of food) if (cell !== snake.head) isTried[cell] = 1;
  const route: Way[] = [];
  const cells = [snake.head];
  const turnsTaken = [0];
  let longest: Way[] = [];
  while (cells.length > 0) {
    const depth = route.length;
    if (turnsTaken[depth] === turns.length) {
      if (depth > longest.length) longest = [...route];
      snake.entered[cells[depth]] = start.entered[cells[depth]];
      cells.pop();
      turnsTaken.pop();
      route.pop();
      continue;
    }
    const way = ((route[depth - 1] ?? snake.way) + turns[turnsTaken[depth]++]) & 7;
    const time = snake.time + depth + 1;
    const cell = snake.landing(cells[depth], way, time);
    if (cell === NOWHERE) continue;
    if (snake.isTrail(cell) || depth >= snake.fullLength + SPARE_STEPS)
      return { route: [...route, way], isSafe: true };
    if (isTried[cell]) continue;
    isTried[cell] = 1;
    snake.entered[cell] = time;
    route.push(way);
    cells.push(cell);
    turnsTaken.push(0);
  }
  return { route: longest, isSafe: false };
}
