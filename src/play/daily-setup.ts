import type { Game } from '../engine/game';
import { parseSetup } from '../engine/parse-setup';
import type { Setup } from '../engine/setup';
import { dailyGame, dailyTwist } from './daily';

/** `game` is the one that `dailyGame` names for that date. */
export function dailySetup(game: Game, date: string): Setup {
  return parseSetup(game, { ...dailyGame(date), ...dailyTwist(game, date) });
}
