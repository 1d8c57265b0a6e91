import * as v from 'valibot';
import { dayNumber } from '../engine/dates';
import { type Recording, RecordingSchema } from '../engine/recording';
import type { Kind } from './kind';
import type { RunResultFields } from './level-bests';
import { isBetterRun } from './level-runs';
import { PUZZLE_DAY, PUZZLE_DAY_FIELDS, type PuzzleDay } from './puzzle-days';
import type { Records } from './records';
import { transact } from './transact';

type PuzzleRun = PuzzleDay & { recording: Recording };

/** A puzzle that is finished just after its midnight still counts for its day. */
const GRACE_HOURS = 2;

/** The better run. A day that either solved on time stays so. */
function bestOfBoth(next: PuzzleRun, stored: PuzzleRun): PuzzleRun {
  return { ...(isBetterRun(next, stored) ? next : stored), zone: stored.zone ?? next.zone };
}

export const PUZZLE_RUN: Kind<PuzzleRun> = {
  ...PUZZLE_DAY,
  schema: v.object({ ...PUZZLE_DAY_FIELDS, recording: RecordingSchema }),
  merge: bestOfBoth,
};

/** Returns the day's best before it, if there was one, and whether this added anything. */
export async function keepPuzzleRun(
  records: Records,
  run: PuzzleRun,
): Promise<{ before?: PuzzleRun; isNews: boolean }> {
  const before = await records.get(PUZZLE_RUN, run.date);
  const isNews = !before || isBetterRun(run, before) || (before.zone === null && run.zone !== null);
  if (isNews) records.put(PUZZLE_RUN, before ? bestOfBoth(run, before) : run);
  return { before, isNews };
}

/** The record of a run that solved that day's puzzle at `time`. */
export function puzzleRunOf(
  date: string,
  run: RunResultFields & { recording: Recording },
  time: number,
): PuzzleRun {
  const zone = 0 - new Date(time).getTimezoneOffset();
  const hoursIntoDay = time / 3_600_000 + zone / 60 - dayNumber(date) * 24;
  // A friend further east may send a puzzle a day early.
  const isOnTime = hoursIntoDay >= -24 && hoursIntoDay < 24 + GRACE_HOURS;
  return { date, ...run, zone: isOnTime ? zone : null };
}

export async function loadPuzzleRun(date: string): Promise<PuzzleRun | null> {
  return (await transact((records) => records.get(PUZZLE_RUN, date))) ?? null;
}
