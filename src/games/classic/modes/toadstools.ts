import { NOWHERE } from '../../../engine/field';
import { isNearHead, pickFoodCell } from '../../../engine/placement';
import { addItem, dismissItem } from '../../../engine/world';
import type { ClassicWorld } from '../world';

/** Comes with a new apple. The oldest makes way, so that there are never more than of apples. */
export function placeToadstool(world: ClassicWorld): void {
  const toadstools = world.items.filter(({ kind }) => kind === 'toadstool');
  if (toadstools.length >= world.options.apples) dismissItem(world, toadstools[0]);
  const cell = pickFoodCell(world, (each) => !isNearHead(world, each));
  if (cell !== NOWHERE) addItem(world, 'toadstool', cell);
}
