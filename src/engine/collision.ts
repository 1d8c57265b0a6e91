import { type Direction, isDiagonal, rotate } from './direction';
import { type Cell, type Field, NOWHERE, type Tile } from './field';
import type { Snake } from './snake';

export type Obstacle = 'edge' | 'body' | Tile;

/** Which of its own cells stop a snake: all of them, all but the one that its tail is leaving, or none. */
export type SelfRule = 'solid' | 'tail-safe' | 'passable';

export function obstacleAt(field: Field, snake: Snake, cell: Cell, self: SelfRule): Obstacle | null {
  if (cell === NOWHERE) return 'edge';
  if (field.isSolid(cell)) return field.tile(cell);
  if (self === 'passable' || !snake.covers(cell)) return null;
  const tailLeaves =
    self === 'tail-safe' && snake.owed === 0 && cell === snake.tail && snake.count(cell) === 1;
  return tailLeaves ? null : 'body';
}

/** What a step that way would hit. A diagonal step also hits when both cells that it slips between are taken. */
export function obstacleAhead(
  field: Field,
  snake: Snake,
  heading: Direction,
  self: SelfRule,
): Obstacle | null {
  const ahead = obstacleAt(field, snake, field.next(snake.head, heading), self);
  if (ahead !== null || !isDiagonal(heading)) return ahead;
  const left = obstacleAt(field, snake, field.adjacent(snake.head, rotate(heading, -1)), self);
  return left && obstacleAt(field, snake, field.adjacent(snake.head, rotate(heading, 1)), self);
}
