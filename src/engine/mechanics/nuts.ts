import { type Direction, opposite } from '../direction';
import { NOWHERE } from '../field';
import type { Item } from '../scene';
import type { Snake } from '../snake';
import { eatItem, type World } from '../world';

function isPinched({ field }: World, snake: Snake, nut: Item, way: Direction): boolean {
  const [one, other] = [field.adjacent(nut.cell, way), field.adjacent(nut.cell, opposite(way))];
  // In a field two cells wide that wraps, both sides are one cell.
  return one !== other && one !== NOWHERE && other !== NOWHERE && snake.covers(one) && snake.covers(other);
}

/** After each step. Cracks every nut that has the snake on two opposite sides, and returns how many. */
export function crackNuts(world: World, snake: Snake): number {
  let cracked = 0;
  for (let index = world.items.length - 1; index >= 0; index--) {
    const nut = world.items[index];
    if (nut.kind !== 'nut') continue;
    if (!isPinched(world, snake, nut, 'up') && !isPinched(world, snake, nut, 'right')) continue;
    eatItem(world, nut, snake, 1);
    cracked++;
  }
  return cracked;
}
