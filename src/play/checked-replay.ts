import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { Playback } from '../engine/playback';
import type { RecordedGame } from '../engine/recorded-game';
import type { Recording } from '../engine/recording';
import { type CatchUp, catchUp } from './catch-up';

const MOST_SNAPSHOTS = 40;
const FEWEST_STEPS_APART = 500;

/** A recording whose score this device has worked out again. */
export interface CheckedReplay {
  readonly game: Game;
  readonly recording: Recording;
  readonly end: RecordedGame;
  /** A playback from the last snapshot at or before that step. */
  before(step: number): Playback;
}

/** Null if it was given up. Throws an `InputError` unless the game ends as the recording claims. */
export async function checkReplay(
  game: Game,
  claimed: Recording,
  onProgress?: CatchUp['onProgress'],
): Promise<CheckedReplay | null> {
  const playback = new Playback(game, claimed);
  const end = playback.run;
  const apart = Math.max(FEWEST_STEPS_APART, Math.ceil(claimed.steps / MOST_SNAPSHOTS));
  const snapshots = [playback.copy()];
  const onStep = (): unknown =>
    end.world.step === snapshots.length * apart && snapshots.push(playback.copy());
  if (!(await catchUp(playback, { onStep, onProgress }))) return null;
  const fault = playback.fault();
  if (fault) throw new InputError('replay.altered', { fault });
  return {
    game,
    end,
    recording: { ...claimed, ...end.save() },
    before: (step) => snapshots[Math.min(Math.floor(step / apart), snapshots.length - 1)].copy(),
  };
}
