import type { Level } from '../levels/level';
import { askToPersist } from './connection';
import { newId } from './kind';
import { LEVEL, PACK, type StoredLevel } from './levels';
import { transact } from './transact';

/** Adds a whole file to the library in one transaction. Several levels also become a pack, which keeps their order. */
export function addLevels(levels: readonly Level[], packName: string): Promise<StoredLevel[]> {
  askToPersist();
  const now = Date.now();
  const added = levels.map((level, index) => ({ id: newId(), level, edited: now - index, writer: '' }));
  return transact((records) => {
    for (const stored of added) records.put(LEVEL, stored);
    if (added.length > 1)
      records.put(PACK, { id: newId(), name: packName, levels: added.map(({ id }) => id) });
    return added;
  });
}
