import type { Game, GameInfo, NamedOptions } from '../engine/game';
import { hash } from '../engine/hash';
import { GAMES } from '../games';

const DAY_MS = 86_400_000;
/** Summer time moves the clocks by an hour; more than that is a journey. */
const SUMMER_TIME_MINUTES = 60;

export interface DayPlayed {
  /** `YYYY-MM-DD` */
  readonly date: string;
  /** Minutes east of UTC. */
  readonly zone: number;
}

/** The date on the player's own calendar. */
export function dayOf(now: Date): DayPlayed {
  const zone = -now.getTimezoneOffset();
  return { date: new Date(now.getTime() + zone * 60_000).toISOString().slice(0, 10), zone };
}

export function msUntilTomorrow(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** Dates are counted as UTC days, which are all equally long whatever the local clocks do. */
function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dailyGame(date: string): GameInfo {
  return GAMES.at(dayNumber(date) % GAMES.length) as GameInfo;
}

export function dailyTwist(game: Game, date: string): NamedOptions {
  return game.twists.at(Math.floor(dayNumber(date) / GAMES.length) % game.twists.length) as NamedOptions;
}

export function dailySeed(date: string): number {
  return hash(`snake-garden ${date}`);
}

/** A flight east can skip a date, so one missing date is forgiven after such a flight. */
function follows(later: DayPlayed, earlier: DayPlayed): boolean {
  const flewEast = later.zone - earlier.zone > SUMMER_TIME_MINUTES;
  return dayNumber(later.date) - dayNumber(earlier.date) <= (flewEast ? 2 : 1);
}

/** Days played in a row. Today need not be played yet, and after a flight west tomorrow may be played already. */
export function streak(played: readonly DayPlayed[], today: DayPlayed): number {
  const days = played
    .filter(({ date }) => dayNumber(date) <= dayNumber(today.date) + 1)
    .sort((a, b) => dayNumber(b.date) - dayNumber(a.date));
  const firstBreak = days.findIndex((day, index) => !follows(days[index - 1] ?? today, day));
  return firstBreak === -1 ? days.length : firstBreak;
}
