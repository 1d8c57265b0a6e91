import * as v from 'valibot';
import { type Level, LevelSchema } from '../engine/level';
import { NameSchema } from '../engine/names';
import { writeText } from '../formats/levels/text';
import { askToPersist } from './connection';
import { type Kind, newId, Time } from './kind';
import type { Records } from './records';
import { transact } from './transact';

const THIS_TAB = newId();

const StoredLevelSchema = v.object({
  id: v.string(),
  level: LevelSchema,
  edited: Time,
  /** The tab that saved it last. */
  writer: v.string(),
});
export type StoredLevel = v.InferOutput<typeof StoredLevelSchema>;

export const LEVEL: Kind<StoredLevel> = {
  name: 'level',
  version: 1,
  schema: StoredLevelSchema,
  idOf: (stored) => stored.id,
};

const PackSchema = v.object({ id: v.string(), name: NameSchema, levels: v.array(v.string()) });
/** `levels` are ids in the library, in order. Some may have been deleted since. */
export type Pack = v.InferOutput<typeof PackSchema>;

export const PACK: Kind<Pack> = {
  name: 'pack',
  version: 1,
  schema: PackSchema,
  idOf: (pack) => pack.id,
};

/** The id for this tab's copy of each contested level, so that strokes in quick succession make one copy. */
const copies = new Map<string, string>();

async function placeFor(records: Records, base: Pick<StoredLevel, 'id' | 'edited'>): Promise<string> {
  const stored = await records.get(LEVEL, base.id);
  const contest = `${base.id}@${base.edited}`;
  if (!copies.has(contest)) {
    if (!stored || stored.writer === THIS_TAB || stored.edited === base.edited) return base.id;
    copies.set(contest, newId());
  }
  return placeFor(records, { id: copies.get(contest) as string, edited: -1 });
}

/**
 * Adds a level, or with `base` (the entry as last loaded or saved) changes one. If another tab has changed it
 * since, both are kept: the answer then has a new id. Use the answer as the next `base`.
 */
export function saveLevel(level: Level, base?: Pick<StoredLevel, 'id' | 'edited'>): Promise<StoredLevel> {
  askToPersist();
  return transact(async (records) => {
    const id = base ? await placeFor(records, base) : newId();
    const edited = Math.max(Date.now(), ((await records.get(LEVEL, id))?.edited ?? 0) + 1);
    const stored = { id, level, edited, writer: THIS_TAB };
    records.put(LEVEL, stored);
    return stored;
  });
}

/** The same for two levels exactly when they are the same level. */
export function contentOf(level: Level): string {
  return writeText([level]);
}

/** The library's entry for each of these levels, where it has that very level. */
export function matchLevels(
  library: readonly StoredLevel[],
  levels: readonly Level[],
): (StoredLevel | undefined)[] {
  const byContent = new Map<string, StoredLevel[]>();
  for (const stored of library.toSorted((a, b) => b.edited - a.edited)) {
    const content = contentOf(stored.level);
    byContent.set(content, [...(byContent.get(content) ?? []), stored]);
  }
  return levels.map((level) => byContent.get(contentOf(level))?.shift());
}

/**
 * Adds a whole file to the library in one transaction. Several levels also become a pack, which keeps their order.
 * What the library already has is not added again: `added` counts the rest.
 */
export function addLevels(
  levels: readonly Level[],
  packName: string,
): Promise<{ entries: StoredLevel[]; added: number }> {
  askToPersist();
  const now = Date.now();
  return transact(async (records) => {
    const known = matchLevels(await records.list(LEVEL), levels);
    const entries = levels.map(
      (level, index) => known[index] ?? { id: newId(), level, edited: now - index, writer: '' },
    );
    const added = entries.filter((_, index) => !known[index]);
    for (const stored of added) records.put(LEVEL, stored);
    const ids = entries.map(({ id }) => id);
    if (ids.length > 1 && !(await records.list(PACK)).some((pack) => String(pack.levels) === String(ids)))
      records.put(PACK, { id: newId(), name: packName, levels: ids });
    return { entries, added: added.length };
  });
}

export async function loadLevel(id: string): Promise<StoredLevel | null> {
  return (await transact((records) => records.get(LEVEL, id))) ?? null;
}

/** The last edited first. */
export async function listLevels(): Promise<StoredLevel[]> {
  return (await transact((records) => records.list(LEVEL))).sort((a, b) => b.edited - a.edited);
}

/** By name. */
export async function listPacks(): Promise<Pack[]> {
  return (await transact((records) => records.list(PACK))).sort((a, b) => a.name.localeCompare(b.name));
}

/** Changes the pack as it is stored now, so that another tab's changes stay. One not yet stored begins as `base`. */
export function changePack(base: Pack, change: (pack: Pack) => Partial<Pack>): Promise<void> {
  return transact(async (records) => {
    const pack = (await records.get(PACK, base.id)) ?? base;
    records.put(PACK, { ...pack, ...change(pack) });
  });
}
