import type { Cell, Field } from '../../engine/field';
import { hasPockets } from '../../engine/pockets';
import { cue, dismissItem } from '../../engine/world';
import type { ArenaWorld } from './world';

export const HEDGE_STEP = 400;
/** A ring is marked for this long, and closes as the next is marked. */
export const RING_STEPS = 25;

/** The open cells that lie `ring` cells in from the nearest edge. */
function ringCells(field: Field, ring: number): Cell[] {
  const cells: Cell[] = [];
  const [right, bottom] = [field.width - 1 - ring, field.height - 1 - ring];
  for (let y = ring; y <= bottom; y++) {
    const stride = y === ring || y === bottom ? 1 : Math.max(1, right - ring);
    for (let x = ring; x <= right; x += stride) cells.push(field.cell(x, y));
  }
  return cells.filter((cell) => !field.isSolid(cell));
}

/** Whether the map has a pocket, or comes to have one as the hedge closes in. It uses the field up. */
export function canHavePockets(field: Field, hasHedge: boolean): boolean {
  for (let ring = 0; 2 * ring < Math.min(field.width, field.height); ring++) {
    if (hasPockets(field)) return true;
    if (!hasHedge) break;
    for (const cell of ringCells(field, ring)) field.setTile(cell, 'wall');
  }
  return false;
}

/** It grows before the snakes move, so a head on a marked cell can still step inward. `timer` counts down to it. */
export function growHedge(world: ArenaWorld): void {
  const { field } = world;
  const since = world.step - world.own.roundFrom - HEDGE_STEP;
  world.timer = since < 0 ? -since : RING_STEPS - (since % RING_STEPS);
  if (since < -RING_STEPS || since % RING_STEPS !== 0) return;

  const ring = since / RING_STEPS;
  if (ring >= 0) for (const cell of ringCells(field, ring)) field.setTile(cell, 'wall');
  for (const cell of ringCells(field, ring + 1)) field.setTile(cell, 'marked');
  for (const item of world.items.filter(({ cell }) => field.isSolid(cell))) dismissItem(world, item);
  cue(world, ring < 0 ? 'timer-low' : 'timer-out', field.cell(field.width >> 1, field.height >> 1));
}
