// The best result in each day's puzzle. The home screen reads these, so the runs are kept apart.
import * as v from 'valibot';
import type { Setup } from '../engine/setup';
import { Day, type Kind } from './kind';
import { RUN_RESULT_FIELDS } from './level-bests';
import { transact } from './transact';

export const PUZZLE_DAY_FIELDS = {
  date: Day,
  ...RUN_RESULT_FIELDS,
  /** Minutes east of UTC where it was solved on its own day. Null if it was only solved later, which makes no streak. */
  zone: v.nullable(v.pipe(v.number(), v.finite())),
};
const PuzzleDaySchema = v.object(PUZZLE_DAY_FIELDS);
export type PuzzleDay = v.InferOutput<typeof PuzzleDaySchema>;

/** It is only ever read: `puzzle-runs.ts` writes the whole record. */
export const PUZZLE_DAY: Kind<PuzzleDay> = {
  name: 'puzzle-day',
  version: 1,
  schema: PuzzleDaySchema,
  idOf: ({ date }) => date,
};

/** A puzzle that is under way is saved in this slot and its date. */
export const PUZZLE_SLOT = 'puzzle-';

/** The earliest first, from the day `since` on. */
export function listPuzzleDays(since = ''): Promise<PuzzleDay[]> {
  return transact((records) => records.list(PUZZLE_DAY, since));
}

/** Those that count for a streak. */
export function solvedOnTheDay(days: readonly PuzzleDay[]): { date: string; zone: number }[] {
  return days.flatMap(({ date, zone }) => (zone === null ? [] : [{ date, zone }]));
}

/** Whether a run is of a day's puzzle that this player has yet to solve. Its moves are then not shown. */
export async function wouldSpoil({ puzzleDate }: Pick<Setup, 'puzzleDate'>): Promise<boolean> {
  return puzzleDate !== undefined && !(await transact((records) => records.get(PUZZLE_DAY, puzzleDate)));
}
