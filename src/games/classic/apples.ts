import { placeFood } from '../../engine/placement';
import { addItem, dismissItem } from '../../engine/world';
import { placeLockedApples } from './modes/locks';
import { nextPair } from './modes/portals';
import { placeToadstool } from './modes/toadstools';
import type { ClassicWorld } from './world';

/** Tops the apples up; a pair counts as one. Returns false if the lawn is full. */
export function stockApples(world: ClassicWorld): boolean {
  const { options, own } = world;
  const apples = world.items.filter(({ kind }) => kind === 'apple');
  let count = new Set(apples.map(({ id, variant }) => variant || id)).size;
  for (; count < options.apples && placeApple(world); count++) if (options.toadstools) placeToadstool(world);
  if (count > 0) return true;

  // A butterfly or a toadstool may sit on the last free cell, which the last apple needs.
  const [occupant] = world.items;
  if (!occupant) return false;
  dismissItem(world, occupant);
  addItem(world, 'apple', occupant.cell);
  if (occupant === own.butterfly) own.butterfly = null;
  return true;
}

function placeApple(world: ClassicWorld): boolean {
  const { keys, portals } = world.options;
  const variant = portals ? nextPair(world) : '';
  if (keys && placeLockedApples(world, portals ? 2 : 1, variant)) return true;
  const apple = placeFood(world, 'apple', variant);
  // On the last free cell it has no twin.
  if (apple && portals && !placeFood(world, 'apple', variant)) Object.assign(apple, { variant: '' });
  return apple !== null;
}
