import { dayNumber } from '../engine/dates';
import type { Game, OptionSet } from '../engine/game';
import { hash } from '../engine/hash';
import { DAILY_SCHEDULE, type DailyEntry, type DailyPeriod } from '../games/daily-schedule';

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

/** What everyone plays on one day. */
export interface DailyGame {
  readonly game: string;
  readonly rules: number;
  readonly twist: string;
  readonly seed: number;
}

export function dailyGame(date: string, schedule: readonly DailyPeriod[] = DAILY_SCHEDULE): DailyGame {
  const { rotation } = schedule.findLast(({ from }) => from <= date) ?? schedule[0];
  const day = dayNumber(date);
  const { game, rules, twists } = rotation.at(day % rotation.length) as DailyEntry;
  const twist = twists.at(Math.floor(day / rotation.length) % twists.length) as string;
  return { game, rules, twist, seed: hash(`snake-garden ${date}`) };
}

export function dailyTwist(game: Game, date: string): OptionSet {
  const { twist } = dailyGame(date);
  return game.twists.find(({ id }) => id === twist) as OptionSet;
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

/** The days in a row up to that date, however long ago it was. */
export function streakUntil(played: readonly DayPlayed[], date: string): number {
  const untilThen = played.filter((day) => day.date <= date);
  return streak(untilThen, { ...dayOf(new Date()), date });
}

/** The most days that have ever been played in a row. `played` has the earliest first. */
export function longestStreak(played: readonly DayPlayed[]): number {
  let [longest, days] = [0, 0];
  for (const [index, day] of played.entries()) {
    days = index > 0 && follows(day, played[index - 1]) ? days + 1 : 1;
    longest = Math.max(longest, days);
  }
  return longest;
}
