import type { Game } from '../engine/game';
import { changedOptions } from '../engine/options';
import type { Recording } from '../engine/recording';
import { gameAtVersion } from '../engine/versions';
import type { Challenge } from './challenge';
import { pack } from './link-code';
import { writeReplay } from './replay-file';

/** The code in `#/replay/<code>`. Options that are left out take their defaults, which keeps it short. */
export async function packReplay(game: Game, recording: Recording, challenge?: Challenge): Promise<string> {
  const { setup } = recording;
  const options = changedOptions(gameAtVersion(game, setup.rules).options, setup.options);
  // A day's puzzle is known by its date.
  const layouts = setup.puzzleDate ? [] : setup.layouts;
  return pack(writeReplay({ ...recording, setup: { ...setup, options, layouts } }, challenge));
}
