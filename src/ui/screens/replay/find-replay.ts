import { InputError } from '../../../engine/input-error';
import type { Recording } from '../../../engine/recording';
import type { Challenge, Rival } from '../../../formats/challenge';
import { unpack } from '../../../formats/link-code';
import { REPLAY_FILE, readSharedReplay } from '../../../formats/replay-file';
import { listDayRows, loadOwnDay } from '../../../storage/day-runs';
import { loadFriendRuns, type TheirRun } from '../../../storage/friend-runs';
import { loadLevelRun } from '../../../storage/level-runs';
import { loadMatch } from '../../../storage/matches';
import { listScores, loadReplay } from '../../../storage/scores';

export interface FoundReplay {
  readonly recording: Recording;
  /** It was played on this device, and so may be shared under the player's name. */
  readonly isOwn?: boolean;
  /** What its link came as. */
  readonly challenge?: Challenge;
  /** Racing it answers this. */
  readonly rival?: Rival;
}

const own = (recording: Recording | null | undefined): FoundReplay | undefined =>
  recording ? { recording, isOwn: true } : undefined;

const theirs = (run: TheirRun | undefined): FoundReplay | undefined =>
  run && { recording: run.recording, rival: run.isSettled ? undefined : run.rival };

/** Replays that are kept here, by the first part of their address. Any other first part holds a whole replay. */
const STORED = new Map<string, (...path: string[]) => Promise<FoundReplay | undefined>>([
  ['match', async (id) => own((await loadMatch(id))?.recording)],
  ['best', async (game, level) => own(await loadLevelRun(game, Number(level)))],
  [
    'score',
    async (id) => {
      const [recording, scores] = await Promise.all([loadReplay(id), listScores()]);
      return own(
        recording && { ...recording, assist: scores.find((score) => score.id === id)?.marks.assist },
      );
    },
  ],
  ['to', async (friend) => own((await loadFriendRuns(friend)).mine?.recording)],
  ['from', async (friend) => theirs((await loadFriendRuns(friend)).theirs)],
  [
    'day',
    async (day, friend) =>
      friend
        ? theirs((await listDayRows(day)).find(({ rival }) => rival.from.id === friend))
        : own((await loadOwnDay(day))?.best),
  ],
]);

export async function findReplay([first = '', ...rest]: readonly string[]): Promise<FoundReplay> {
  const load = STORED.get(first);
  if (!load) return readSharedReplay(await unpack(first, REPLAY_FILE.maxMebibytes * 2 ** 20));
  const found = await load(...rest);
  if (!found) throw new InputError('replay.notHere');
  return found;
}
