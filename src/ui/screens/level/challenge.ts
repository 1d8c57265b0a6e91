import type { Game } from '../../../engine/game';
import { resultOfRun } from '../../../engine/run-result';
import { type Rival, rivalOf } from '../../../formats/challenge';
import type { LevelChallenge } from '../../../formats/level-link';
import { loadGame } from '../../../games';
import type { CatchUp } from '../../../play/catch-up';
import { checkReplay } from '../../../play/checked-replay';
import { ownIds } from '../../../storage/identity';
import { type CheckedRun, receiveChallenge } from '../../../storage/rivalry';
import { transact } from '../../../storage/transact';
import { withKnownName } from '../../challenge/race';

export interface OpenedChallenge {
  readonly rival: Rival;
  readonly isOwn: boolean;
  /** The maker's own, and its game. */
  readonly run?: CheckedRun & { readonly game: Game };
}

/** Throws an `InputError` if the maker's run does not end as it claims. Null if the check was given up. */
export async function openChallenge(
  { challenge: { from, at }, recording }: LevelChallenge,
  onProgress: CatchUp['onProgress'],
): Promise<OpenedChallenge | null> {
  const game = recording && (await loadGame(recording.setup.game));
  if (!recording || !game || game.multiplayer) {
    const isOwn = (await transact(ownIds)).includes(from.id);
    return { rival: await withKnownName(rivalOf({ from, at })), isOwn };
  }
  const checked = await checkReplay(game, recording, onProgress);
  if (!checked) return null;
  const run = { recording: checked.recording, result: resultOfRun(checked.end.world) };
  const { rival, isOwn } = await receiveChallenge({ from, at }, run);
  return { rival: await withKnownName(rival), isOwn, run: { ...run, game } };
}
