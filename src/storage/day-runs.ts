// The runs of the last days' daily games: the player's best, and a row for each friend whose link was opened.
import * as v from 'valibot';
import { type Recording, RecordingSchema } from '../engine/recording';
import { compareRuns, RunResultSchema } from '../engine/run-result';
import { isShortEnough, type TheirRun, TheirRunSchema } from './friend-runs';
import { ownIds } from './identity';
import { Day, type Kind } from './kind';
import { isBetter } from './overview';
import type { Records } from './records';
import { transact } from './transact';

const MOST_DAYS = 14;
const MOST_ROWS = 30;

const RowSchema = v.object({ ...TheirRunSchema.entries, day: Day, result: RunResultSchema });
export type DayRow = v.InferOutput<typeof RowSchema>;

const bestFirst = (a: DayRow, b: DayRow): number =>
  compareRuns(b.result, a.result) ||
  Number(a.recording.assist ?? 0) - Number(b.recording.assist ?? 0) ||
  a.rival.at - b.rival.at;

export const DAY_ROW: Kind<DayRow> = {
  name: 'day-row',
  version: 1,
  schema: RowSchema,
  idOf: ({ day, rival }) => `${day}/${rival.from.id}`,
  merge: (next, stored) => (bestFirst(next, stored) < 0 ? next : stored),
};

const OwnDaySchema = v.object({
  day: Day,
  /** The ids of the games that were played to their end. */
  tries: v.array(v.string()),
  best: v.optional(RecordingSchema),
});
type OwnDay = v.InferOutput<typeof OwnDaySchema>;

export const OWN_DAY: Kind<OwnDay> = {
  name: 'own-day',
  version: 1,
  schema: OwnDaySchema,
  idOf: ({ day }) => day,
  merge(next, stored) {
    const { best } = next.best && (!stored.best || isBetter(next.best, stored.best)) ? next : stored;
    return { day: next.day, tries: [...new Set([...stored.tries, ...next.tries])], ...(best && { best }) };
  },
};

export async function trimDays(records: Records): Promise<void> {
  const rows = (await records.list(DAY_ROW)).sort(bestFirst);
  const days = [...new Set(rows.map(({ day }) => day))].sort().slice(-MOST_DAYS);
  const kept = new Set(days.flatMap((day) => rows.filter((row) => row.day === day).slice(0, MOST_ROWS)));
  for (const row of rows) if (!kept.has(row)) records.delete(DAY_ROW, DAY_ROW.idOf(row));
  for (const { day } of (await records.list(OWN_DAY)).slice(0, -MOST_DAYS)) records.delete(OWN_DAY, day);
}

/** Enters a friend's run in its day's table, if it is a daily game and their best. */
export async function enterDayRow(records: Records, run: TheirRun): Promise<void> {
  const { rival, recording } = run;
  const { day, result } = rival;
  if (!day || !result || !isShortEnough(recording)) return;
  await records.merge(DAY_ROW, { ...run, day, result });
  await trimDays(records);
}

export async function countDailyTry(
  records: Records,
  day: string,
  id: string,
  run: Recording,
): Promise<void> {
  await records.merge(OWN_DAY, { day, tries: [id], ...(isShortEnough(run) && { best: run }) });
  await trimDays(records);
}

/** The best first. */
export function listDayRows(day: string): Promise<DayRow[]> {
  return transact(async (records) => {
    const [rows, own] = await Promise.all([records.list(DAY_ROW, day), ownIds(records)]);
    return rows.filter((row) => row.day === day && !own.includes(row.rival.from.id)).sort(bestFirst);
  });
}

export function loadOwnDay(day: string): Promise<OwnDay | undefined> {
  return transact((records) => records.get(OWN_DAY, day));
}
