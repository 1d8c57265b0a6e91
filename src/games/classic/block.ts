import { type Cell, NOWHERE, type Reach, type Tile } from '../../engine/field';
import { foodGround, isFree, isNearHead, pickCell } from '../../engine/placement';
import { pocketsOf } from '../../engine/pockets';
import { findReach, reachFrom } from '../../engine/reach';
import { playerOf } from '../../engine/scene';
import type { World } from '../../engine/world';

/** Each try floods the field, so a crowded lawn goes without sooner than stall the step. */
const TRIES = 12;

/** Puts a solid tile where it neither cuts the lawn in two nor makes a dead end or a pocket. Returns its cell, or `NOWHERE`. */
export function blockCell(world: World, tile: Tile): Cell {
  const { field } = world;
  const { head } = playerOf(world);
  const before = reachFrom(field, head);
  const blocksIn = (reach: Reach): number =>
    world.foodGrowth === null ? 0 : pocketsOf(field, reach).blockCount;
  const blocksBefore = blocksIn(before);
  const isFoodGround = foodGround(world);
  const isNearWarp = (cell: Cell): boolean =>
    field.warps.some(({ from, to }) =>
      [from, to].some((end) => end && field.distance(cell, field.cell(...end)) <= 3),
    );
  // A locked apple's own cell has to be no dead end once it opens.
  const isBesideLock = (cell: Cell): boolean =>
    world.items.some((item) => field.isSolid(item.cell) && field.distance(cell, item.cell) <= 1);
  const suits = (cell: Cell): boolean =>
    isFoodGround(cell) &&
    isFree(world, cell) &&
    !isNearHead(world, cell) &&
    !isNearWarp(cell) &&
    !isBesideLock(cell);

  for (let tries = 0; tries < TRIES; tries++) {
    const cell = pickCell(world, before.fertileCells, suits);
    if (cell === NOWHERE) break;
    field.setTile(cell, tile);
    const after = findReach(field, head);
    if (
      after.reachableCount === before.reachableCount - 1 &&
      after.fertileCells.length === before.fertileCells.length - 1 &&
      blocksIn(after) === blocksBefore
    )
      return cell;
    field.setTile(cell, 'open');
  }
  return NOWHERE;
}
