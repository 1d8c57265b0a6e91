import type { Level } from './level';
import type { Options } from './options';

/** All that decides a game apart from the player's commands. */
export interface Setup<O extends Options = Options> {
  readonly game: string;
  /** The version of the game's rules. */
  readonly rules: number;
  readonly seed: number;
  /** The level to begin at. */
  readonly level: number;
  readonly options: O;
  /** Levels of the player's own, played in place of the built-in ones. */
  readonly layouts: readonly Level[];
  /** The layouts are the whole game, in order, and clearing the last wins it. */
  readonly pack?: true;
  /** Only for the page to show. */
  readonly packName?: string;
  /** Its one layout is that day's puzzle. */
  readonly puzzleDate?: string;
}

/** The player's own level with that number, in a game that plays one at a time. One by itself may have any number. */
export function ownLevel({ layouts }: Pick<Setup, 'layouts'>, level: number): Level | undefined {
  return layouts[layouts.length > 1 ? level - 1 : 0];
}
