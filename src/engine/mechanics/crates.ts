import type { Direction } from '../direction';
import { NOWHERE } from '../field';
import { isFree } from '../placement';
import type { Item, Scene } from '../scene';
import { cue, moveItem, type World } from '../world';
import { isAgainstArrow } from './arrows';
import { bridgeWater, isWater } from './water';

export function isPushable(item: Item | undefined): boolean {
  return item?.kind === 'crate' || item?.kind === 'nut';
}

/** A crate or a nut goes round a wrapping edge, but never into a warp or out by the exit. Only a crate goes into water. */
export function canPush(scene: Scene, crate: Item, heading: Direction): boolean {
  const { field } = scene;
  const beyond = field.adjacent(crate.cell, heading);
  if (beyond === NOWHERE || field.warpAt(beyond) || field.tile(beyond) === 'exit') return false;
  if (isWater(field, beyond)) return crate.kind === 'crate';
  return isFree(scene, beyond) && !isAgainstArrow(field, beyond, heading);
}

export function pushCrate(world: World, crate: Item, heading: Direction): void {
  moveItem(world, crate, world.field.adjacent(crate.cell, heading));
  if (isWater(world.field, crate.cell)) bridgeWater(world, crate);
  else cue(world, 'push', crate.cell);
}
