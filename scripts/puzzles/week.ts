type Range = readonly [least: number, most: number];

export interface Weekday {
  readonly difficulty: Range;
  readonly par: Range;
  /** How many kinds of piece it may turn on. */
  readonly ideas: Range;
}

/** What the puzzle of the day must be, from Monday to Sunday. */
export const WEEK: readonly Weekday[] = [
  { difficulty: [1.5, 2.9], par: [14, 26], ideas: [1, 1] },
  { difficulty: [3, 3.9], par: [16, 28], ideas: [1, 2] },
  { difficulty: [4, 4.9], par: [18, 30], ideas: [1, 2] },
  { difficulty: [5, 6.4], par: [20, 34], ideas: [2, 2] },
  { difficulty: [6.5, 7.9], par: [22, 36], ideas: [2, 2] },
  { difficulty: [8, 9.9], par: [24, 40], ideas: [2, 2] },
  { difficulty: [10, 14], par: [26, 44], ideas: [2, 3] },
];

export const WEEKS = 53;
export const DAILY_PUZZLES_FILE = 'assets/levels/daily-puzzles.txt';

export function distanceFrom([least, most]: Range, value: number): number {
  return Math.max(0, least - value, value - most);
}

export function suits(weekday: Weekday, difficulty: number, par: number): boolean {
  return distanceFrom(weekday.difficulty, difficulty) + distanceFrom(weekday.par, par) === 0;
}
