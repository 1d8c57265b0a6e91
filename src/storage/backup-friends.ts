import { isSame } from './backup-conflicts';
import { type Backup, recordsIn, SELF_MERGING } from './backup-file';
import { BEST_SPLITS } from './best-splits';
import { DAY_ROW, OWN_DAY, trimDays } from './day-runs';
import { FRIEND_RUNS, SENT_RUN } from './friend-runs';
import { FRIEND } from './friends';
import type { Kind } from './kind';
import { OWN_LEVEL_RUN, trimOwnLevelRuns } from './own-level-runs';
import type { Records } from './records';
import { trimFriends } from './rivalry';

/** Each of these kinds merges as it does in play, so nothing counts twice. Returns how many are new or changed. */
export async function mergeFriendsAndRuns(
  records: Records,
  backup: Backup,
): Promise<{ friends: number; runs: number }> {
  const before = new Map<Kind<unknown>, Map<string, unknown>>();
  for (const kind of SELF_MERGING) {
    before.set(kind, new Map((await records.list(kind)).map((data) => [kind.idOf(data), data])));
    await Promise.all(recordsIn(backup, kind).map((data) => records.merge(kind, data)));
  }
  await trimFriends(records);
  await trimDays(records);
  await trimOwnLevelRuns(records);
  const changed = async (...kinds: Kind<unknown>[]): Promise<number> => {
    let count = 0;
    for (const kind of kinds)
      for (const data of await records.list(kind))
        if (!isSame(data, before.get(kind)?.get(kind.idOf(data)))) count++;
    return count;
  };
  return {
    friends: await changed(FRIEND),
    runs: await changed(FRIEND_RUNS, SENT_RUN, DAY_ROW, OWN_DAY, OWN_LEVEL_RUN, BEST_SPLITS),
  };
}
