import * as v from 'valibot';
import type { Kind } from './kind';
import { transact } from './transact';

/** Stored while a backup is being restored. The restoring transaction itself sets `isDone`, so it cannot be wrong. */
export const RESTORE: Kind<{ isDone: boolean }> = {
  name: 'restore',
  version: 1,
  schema: v.object({ isDone: v.boolean() }),
  idOf: () => 'last',
};

/** Answers once with how far a restore got, if one has been begun since it was last asked. */
export function takeRestoreState(): Promise<{ isDone: boolean } | undefined> {
  return transact(async (records) => {
    const state = await records.get(RESTORE, 'last');
    if (state) records.delete(RESTORE, 'last');
    return state;
  });
}
