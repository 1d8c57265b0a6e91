import type { Message } from './message';

/** The most stars won in a level, by its number; 0 if it has not been finished. */
export type StarsOf = (level: number) => number;

/** What follows a cleared level: the next, if one is open, and what to say about it. */
export interface Onward {
  readonly next?: number;
  readonly note?: Message;
}

export const MOST_STARS = 3;
const TWO_STARS_PERCENT = 150;
const THREE_STARS_PERCENT = 115;

/** The most steps that earn two stars, and three. */
export function starLimits(par: number, isPuzzle: boolean): { two: number; three: number } {
  const within = (percent: number): number => Math.floor((par * percent) / 100);
  return { two: within(TWO_STARS_PERCENT), three: isPuzzle ? par : within(THREE_STARS_PERCENT) };
}

/** For a finished level. One without a par gives a star for finishing. */
export function starsFor(steps: number, par: number | null, isPuzzle: boolean, hinted: boolean): number {
  if (par === null) return 1;
  const { two, three } = starLimits(par, isPuzzle);
  if (steps <= three && !hinted) return MOST_STARS;
  return steps <= two ? 2 : 1;
}
