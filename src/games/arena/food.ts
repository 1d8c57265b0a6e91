import { type Cell, NOWHERE } from '../../engine/field';
import { isFree, pickCell } from '../../engine/placement';
import { hasRoom, pocketsOf } from '../../engine/pockets';
import { findReach } from '../../engine/reach';
import type { Snake } from '../../engine/snake';
import { addItem } from '../../engine/world';
import { type ArenaWorld, type Fertile, START_LENGTH } from './world';

/** The cells that some snake can reach and leave again. A map of the player's own may keep them in separate rooms. */
function fertileGround(world: ArenaWorld): Fertile {
  const { field, own, snakes } = world;
  if (own.fertile?.revision === field.revision) return own.fertile;
  const cells = new Set<Cell>();
  const room = new Int32Array(field.size);
  for (const { head } of snakes) {
    if (cells.has(head) && field.warps.length === 0) continue;
    const reach = findReach(field, head);
    const pockets = world.foodGrowth === null ? null : pocketsOf(field, reach);
    for (const cell of reach.fertileCells) {
      cells.add(cell);
      if (pockets) room[cell] = Math.max(room[cell], pockets.room[cell]);
    }
  }
  own.fertile = { revision: field.revision, cells: [...cells].sort((one, other) => one - other), room };
  return own.fertile;
}

/** Any snake may go for an apple, so a pocket needs room for the longest. */
function suitsApple(world: ArenaWorld, cell: Cell): boolean {
  const { snakes, foodGrowth } = world;
  if (!isFree(world, cell)) return false;
  const longest = Math.max(START_LENGTH, ...snakes.map(({ length, owed }) => length + owed));
  return foodGrowth === null || hasRoom(fertileGround(world).room, cell, longest + foodGrowth);
}

export function pickFreeCell(world: ArenaWorld, accepts: (cell: Cell) => boolean = () => true): Cell {
  return pickCell(world, fertileGround(world).cells, (cell) => accepts(cell) && suitsApple(world, cell));
}

export function stockApples(world: ArenaWorld): void {
  let apples = world.items.filter((item) => item.kind === 'apple').length;
  for (; apples < world.snakes.length; apples++) {
    const cell = pickFreeCell(world);
    if (cell === NOWHERE) return;
    addItem(world, 'apple', cell);
  }
}

/** Call it once the dead have left the field. */
export function turnIntoApples(world: ArenaWorld, dead: readonly Snake[]): void {
  const remains = new Set(dead.flatMap((snake) => snake.cells().filter((_, index) => index % 2 === 0)));
  for (const cell of fertileGround(world).cells) {
    if (remains.has(cell) && suitsApple(world, cell)) addItem(world, 'apple', cell);
  }
}
