import { type Cell, NOWHERE } from './field';
import { hasRoom, pocketsOf } from './pockets';
import { reachFrom } from './reach';
import { type Item, type ItemKind, playerOf, type Scene } from './scene';
import { addItem, cue, itemAt, moveItem, type World } from './world';

/** Nothing deadly appears this close to a head. */
export const SAFE_DISTANCE = 2;
const BLIND_TRIES = 32;

export function isFree(scene: Scene, cell: Cell): boolean {
  for (const snake of scene.snakes) if (snake.covers(cell)) return false;
  return !scene.field.isSolid(cell) && itemAt(scene, cell) === undefined;
}

export function isNearHead(scene: Scene, cell: Cell): boolean {
  return scene.snakes.some(
    (snake) => snake.length > 0 && scene.field.distance(snake.head, cell) <= SAFE_DISTANCE,
  );
}

/** One of the cells that `accepts`, each equally likely, or `NOWHERE`. */
export function pickCell(world: World, cells: readonly Cell[], accepts: (cell: Cell) => boolean): Cell {
  if (cells.length === 0) return NOWHERE;
  // Guessing is quick on a roomy field; listing what is left ends the search on a crowded one.
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const cell = world.random.pick(cells);
    if (accepts(cell)) return cell;
  }
  const left = cells.filter(accepts);
  return left.length === 0 ? NOWHERE : world.random.pick(left);
}

/** Tells the cells that the player can reach and, once fed, leave again. It holds until the walls or the snake change. */
export function foodGround(world: World): (cell: Cell) => boolean {
  const { field, foodGrowth } = world;
  const { head, length, owed } = playerOf(world);
  const reach = reachFrom(field, head);
  if (foodGrowth === null) return (cell) => reach.fertile[cell] === 1;
  const { room } = pocketsOf(field, reach);
  return (cell) => reach.fertile[cell] === 1 && hasRoom(room, cell, length + owed + foodGrowth);
}

/** A free cell of the `foodGround`, or `NOWHERE`. */
export function pickFoodCell(world: World, accepts: (cell: Cell) => boolean = () => true): Cell {
  const { fertileCells } = reachFrom(world.field, playerOf(world).head);
  const suits = foodGround(world);
  return pickCell(world, fertileCells, (cell) => suits(cell) && isFree(world, cell) && accepts(cell));
}

/** Returns null when no cell is left for it. */
export function placeFood(world: World, kind: ItemKind, variant = ''): Item | null {
  const cell = pickFoodCell(world);
  return cell === NOWHERE ? null : addItem(world, kind, cell, variant);
}

/** After a meal: whatever lies in a pocket that the snake has outgrown hops out of it. */
export function moveOutgrownFood(world: World, ...kinds: ItemKind[]): void {
  if (world.foodGrowth === null) return;
  const { field } = world;
  const { fertile } = reachFrom(field, playerOf(world).head);
  const suits = foodGround(world);
  for (const item of world.items) {
    if (!kinds.includes(item.kind) || !fertile[item.cell] || suits(item.cell)) continue;
    const cell = pickFoodCell(world);
    if (cell === NOWHERE) return;
    moveItem(world, item, cell);
    cue(world, 'hop', cell);
  }
}
