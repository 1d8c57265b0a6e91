import * as v from 'valibot';
import { Count } from '../engine/count';
import { NameSchema, shortName } from '../engine/names';
import { type Recording, RecordingSchema } from '../engine/recording';
import { Day, type Kind, Time } from './kind';
import { BEST, keepBetter } from './overview';
import type { Records } from './records';
import { transact } from './transact';

export const TABLE_SIZE = 10;

export const ScoreConditionsSchema = v.object({
  seeded: v.boolean(),
  assist: v.boolean(),
  daily: v.nullable(Day),
});
export type ScoreConditions = v.InferOutput<typeof ScoreConditionsSchema>;

/** Version 1 had an English label in place of the names. It began with "3 own levels", or the one level's name. */
function levelNamesIn(label: string, key: string): string[] {
  if (!key.includes('@levels=')) return [];
  const others = key.split('&').length - 1;
  const parts = label.split(' · ');
  const name = parts.slice(0, Math.max(1, parts.length - others)).join(' · ');
  const count = /^(\d{1,4}) own levels$/.exec(name)?.[1];
  return count ? Array(Number(count)).fill('') : [name === 'Own level' ? '' : name];
}

/** `levelNames` are those of the player's own levels that it is played on. */
export const TableSchema = v.union([
  v.object({ key: v.string(), levelNames: v.array(NameSchema), packName: v.optional(NameSchema) }),
  v.pipe(
    v.object({ key: v.string(), label: v.string() }),
    v.transform(({ key, label }) => ({ key, levelNames: levelNamesIn(label, key).map(shortName) })),
  ),
]);
export type ScoreTable = v.InferOutput<(typeof TableSchema)['options'][0]>;

const ScoreSchema = v.object({
  /** The id of the game that made it. */
  id: v.string(),
  game: v.string(),
  table: TableSchema as v.GenericSchema<unknown, ScoreTable>,
  score: Count,
  level: Count,
  name: NameSchema,
  date: Time,
  marks: ScoreConditionsSchema,
});
export type Score = v.InferOutput<typeof ScoreSchema>;

export const SCORE: Kind<Score> = {
  name: 'score',
  version: 2,
  schema: ScoreSchema,
  idOf: (score) => score.id,
};

export const REPLAY: Kind<{ id: string; recording: Recording }> = {
  name: 'replay',
  version: 1,
  schema: v.object({ id: v.string(), recording: RecordingSchema }),
  idOf: (replay) => replay.id,
};

/** The best first; of two that tie, the earlier. */
export function byRank(a: Score, b: Score): number {
  return b.score - a.score || a.date - b.date || (a.id < b.id ? -1 : 1);
}

export async function readTable(records: Records, game: string, key: string): Promise<Score[]> {
  const scores = await records.list(SCORE);
  return scores.filter((score) => score.game === game && score.table.key === key).sort(byRank);
}

export function dropScore(records: Records, id: string): void {
  records.delete(SCORE, id);
  records.delete(REPLAY, id);
}

/** Enters a score in its table, as read by `readTable`. Returns its rank from 1, or null if it falls short. */
export async function enterScore(
  records: Records,
  table: readonly Score[],
  entry: Score,
  recording: Recording,
): Promise<number | null> {
  const ranked = [...table.filter(({ id }) => id !== entry.id), entry].sort(byRank);
  const rank = ranked.indexOf(entry) + 1;
  if (rank > TABLE_SIZE) return null;
  records.put(SCORE, entry);
  records.put(REPLAY, { id: entry.id, recording });
  for (const { id } of ranked.slice(TABLE_SIZE)) dropScore(records, id);
  await keepBetter(records, BEST, { game: entry.game, score: entry.score, assist: entry.marks.assist });
  return rank;
}

/** The best first. */
export async function listScores(game?: string): Promise<Score[]> {
  const scores = await transact((records) => records.list(SCORE));
  return scores.filter((score) => game === undefined || score.game === game).sort(byRank);
}

/** The top of one table, or null if it is empty. */
export async function bestOf(game: string, tableKey: string): Promise<Score | null> {
  return (await transact((records) => readTable(records, game, tableKey)))[0] ?? null;
}

export function renameScore(id: string, name: string): Promise<void> {
  return transact(async (records) => {
    const score = await records.get(SCORE, id);
    if (score) records.put(SCORE, { ...score, name });
  });
}

export async function loadReplay(scoreId: string): Promise<Recording | null> {
  return (await transact((records) => records.get(REPLAY, scoreId)))?.recording ?? null;
}
