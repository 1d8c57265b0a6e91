// Recently deleted: what leaves the library waits here for 30 days.
import * as v from 'valibot';
import type { Level } from '../engine/level';
import { type Kind, newId, Time } from './kind';
import { contentOf, LEVEL, PACK, type Pack, type StoredLevel } from './library';
import type { Records } from './records';
import { transact } from './transact';

const KEPT_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

type Item = StoredLevel | Pack;

export interface DeletedItem {
  readonly stored: Item;
  readonly deleted: number;
  readonly daysLeft: number;
}

function deletedKind<T extends Item>(kind: Kind<T>): Kind<{ stored: T; deleted: number }> {
  return {
    version: kind.version,
    name: `deleted-${kind.name}`,
    schema: v.object({ stored: kind.schema, deleted: Time }),
    idOf: ({ stored }) => stored.id,
  };
}

export const DELETED_LEVEL = deletedKind(LEVEL);
export const DELETED_PACK = deletedKind(PACK);

/** Each kind of record, with the kind that it is while deleted. */
const KINDS: readonly [Kind<Item>, Kind<Omit<DeletedItem, 'daysLeft'>>][] = [
  [LEVEL, DELETED_LEVEL],
  [PACK, DELETED_PACK],
];

/** Also removes what has had its days. The last deleted first. */
async function sweep(records: Records): Promise<DeletedItem[]> {
  const kept: DeletedItem[] = [];
  for (const [, kind] of KINDS) {
    for (const item of await records.list(kind)) {
      const daysLeft = KEPT_DAYS - Math.max(0, Math.floor((Date.now() - item.deleted) / DAY_MS));
      if (daysLeft > 0) kept.push({ ...item, daysLeft });
      else records.delete(kind, item.stored.id);
    }
  }
  return kept.sort((a, b) => b.deleted - a.deleted);
}

export function listDeleted(): Promise<DeletedItem[]> {
  return transact(sweep);
}

/** Deletes the level or pack with that id. A pack's levels stay in the library. */
export function deleteItem(id: string): Promise<void> {
  return transact(async (records) => {
    for (const [kind, deleted] of KINDS) {
      const stored = await records.get(kind, id);
      if (!stored) continue;
      records.put(deleted, { stored, deleted: Date.now() });
      records.delete(kind, id);
    }
  });
}

/** For levels that were loaded into a game and are now put out of it: the library may not have them. */
export async function putAsDeleted(records: Records, levels: readonly Level[]): Promise<void> {
  const all = [...(await records.list(LEVEL)), ...(await sweep(records)).map(({ stored }) => stored)];
  const known = new Set(all.map((stored) => 'level' in stored && contentOf(stored.level)));
  const now = Date.now();
  for (const level of levels.filter((each) => !known.has(contentOf(each))))
    records.put(DELETED_LEVEL, { stored: { id: newId(), level, edited: now, writer: '' }, deleted: now });
}

export async function keepAsDeleted(levels: readonly Level[]): Promise<void> {
  if (levels.length > 0) await transact((records) => putAsDeleted(records, levels));
}

export function restoreDeleted(id: string): Promise<void> {
  return transact(async (records) => {
    for (const [kind, deleted] of KINDS) {
      const found = await records.get(deleted, id);
      if (!found) continue;
      // A tab that still had it open may have saved it again meanwhile.
      records.put(kind, (await records.get(kind, id)) ? { ...found.stored, id: newId() } : found.stored);
      records.delete(deleted, id);
    }
  });
}

export function eraseDeleted(id: string): Promise<void> {
  return transact((records) => {
    for (const [, deleted] of KINDS) records.delete(deleted, id);
  });
}
