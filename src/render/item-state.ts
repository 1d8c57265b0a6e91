import type { ItemInfo } from '../engine/events';
import type { Cell, Field, Tile } from '../engine/field';
import type { Item } from '../engine/scene';

/** Steps before it goes in which a creature shows that it is about to. */
const RESTLESS_STEPS = 10;
const HATCHING_STEPS = 30;

/** The share of an item's time that is left, or null while it shows no countdown. */
export function timeLeft(item: Item, step: number): number | null {
  if (item.dueAt === null) return null;
  const left = Math.max(0, item.dueAt - step);
  if (item.kind === 'power-up' || item.kind === 'butterfly')
    return left / Math.max(1, item.dueAt - item.bornAt);
  const warning = item.kind === 'egg' ? HATCHING_STEPS : RESTLESS_STEPS;
  return left <= warning ? left / warning : null;
}

/** The name of an item's picture. */
export function pictureOf({ kind, variant }: ItemInfo): string {
  if (kind === 'apple') return variant.startsWith('portal-') ? variant : kind;
  return variant ? `${kind === 'power-up' ? 'power' : kind}-${variant}` : kind;
}

/** What an item's view is kept by. After a rollback or an edit, the same id may stand for another kind. */
export function keyOf({ id, kind, variant }: Item): string {
  return `${id}${kind}${variant}`;
}

/** The lock that an item lies under, if any. */
export function lockAt(field: Field, cell: Cell): Tile | null {
  const tile = field.tile(cell);
  return tile.startsWith('lock-') ? tile : null;
}
