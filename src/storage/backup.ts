import { InputError } from '../engine/input-error';
import type { Choices } from './backup-conflicts';
import { BACKED_UP, type Backup, writeBackup } from './backup-file';
import { type Merge, mergeBackup } from './backup-merge';
import { broadcast } from './changes';
import { askToPersist } from './connection';
import { forgetWarning } from './fragile';
import { ERASED, OWNER } from './ownership';
import { QUARANTINE, type Records } from './records';
import { RESTORE, takeRestoreState } from './restore-state';
import { loadSettings } from './settings';
import { writeTabNote } from './tab-notes';
import { transact, transactOnDisk } from './transact';

function fitsJson(value: unknown): boolean {
  try {
    return JSON.stringify(value) !== undefined;
  } catch {
    return false;
  }
}

export interface Export {
  /** The backup file, with what is waiting in memory too. */
  readonly text: string;
  readonly isEmpty: boolean;
  /** False if the disk was out of reach, or holds a newer version's records. */
  readonly isComplete: boolean;
}

export async function exportBackup(): Promise<Export> {
  const { backup, aside, isComplete } = await transact(async (records) => ({
    backup: new Map(
      await Promise.all(BACKED_UP.map(async (kind) => [kind, await records.list(kind)] as const)),
    ),
    aside: await records.readRange(`${QUARANTINE}/`, `${QUARANTINE}/\uffff`),
    isComplete: records.isComplete,
  }));
  const isEmpty = [...backup.values()].every((records) => records.length === 0);
  return { text: writeBackup(backup, aside.filter(fitsJson)), isEmpty, isComplete };
}

/** What `importBackup` would do. It changes nothing. */
export function previewBackup(backup: Backup): Promise<Merge> {
  return transact(async (records) => {
    const merge = await mergeBackup(records, backup, {});
    records.discard();
    return merge;
  });
}

/** All of it is stored or, with an `InputError`, none of it. */
export async function importBackup(
  backup: Backup,
  choices: Choices = {},
  onProgress?: (share: number) => void,
): Promise<Merge> {
  askToPersist();
  await transactOnDisk((records) => records.put(RESTORE, { isDone: false }));
  const merge = await transactOnDisk((records) => {
    records.onProgress = onProgress;
    records.put(RESTORE, { isDone: true });
    return mergeBackup(records, backup, choices);
  });
  await takeRestoreState();
  if (!merge) throw new InputError('backup.notStored');
  await loadSettings();
  return merge;
}

/** Returns the tokens of the tabs that were playing. */
async function erase(records: Records): Promise<string[]> {
  const owners = await records.list(OWNER);
  await records.erase();
  // A game still open in another tab must not write itself back.
  for (const { slot } of owners) records.put(OWNER, { slot, token: ERASED });
  return owners.map(({ token }) => token);
}

/** False if storage could not be reached, so that only what this visit holds was erased. */
export async function eraseEverything(): Promise<boolean> {
  const playing = await transactOnDisk(erase);
  for (const evicted of playing ?? (await transact(erase))) broadcast({ evicted, isErased: true });
  writeTabNote('save', null);
  forgetWarning();
  await loadSettings();
  return playing !== null;
}
