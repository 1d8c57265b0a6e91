import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { parseSetup } from '../engine/parse-setup';
import type { Setup } from '../engine/setup';
import type { Challenge } from '../formats/challenge';
import { dailyGame, dayOf } from './daily';
import { dailySetup } from './daily-setup';

const DAY_MS = 86_400_000;
/** Two calendars on Earth can be this many dates apart. */
const MOST_DAYS_AHEAD = 2;

function isDailyGame(game: Game, setup: Setup, day: string): boolean {
  const latest = dayOf(new Date(Date.now() + MOST_DAYS_AHEAD * DAY_MS)).date;
  const time = Date.parse(day);
  if (!(time >= 0) || day > latest || !new Date(time).toISOString().startsWith(day)) return false;
  if (dailyGame(day).game !== game.id) return false;
  return JSON.stringify(dailySetup(game, day)) === JSON.stringify(parseSetup(game, setup));
}

/** Throws an `InputError` if a challenge names a day whose game its run is not. */
export function checkDayOf({ day }: Pick<Challenge, 'day'>, game: Game, setup: Setup): void {
  if (day && !isDailyGame(game, setup, day)) throw new InputError('challenge.notDaily', { day });
}
