import * as v from 'valibot';
import { type Recording, RecordingSchema } from '../engine/recording';
import type { Kind } from './kind';
import { LEVEL_BEST, LEVEL_BEST_FIELDS, type LevelBest, type RunResultFields } from './level-bests';
import type { Records } from './records';
import { transact } from './transact';

/** A level that is a game of its own keeps the run too. */
type LevelRun = Omit<LevelBest, 'recording'> & { recording?: Recording };

/** More stars, then more points, then fewer steps, then full speed. */
export function isBetterRun(a: RunResultFields, b: RunResultFields): boolean {
  return (a.stars - b.stars || a.score - b.score || b.steps - a.steps || +b.assist - +a.assist) > 0;
}

export const LEVEL_RUN: Kind<LevelRun> = {
  ...LEVEL_BEST,
  schema: v.object({ ...LEVEL_BEST_FIELDS, recording: v.optional(RecordingSchema) }),
  merge: (waiting, stored) => (isBetterRun(waiting, stored) ? waiting : stored),
};

/** Keeps it if it beats the level's best. Returns the best before it, if there was one. */
export async function keepLevelRun(records: Records, run: LevelRun): Promise<LevelBest | undefined> {
  const stored = await records.get(LEVEL_RUN, LEVEL_RUN.idOf(run));
  if (!stored || isBetterRun(run, stored)) records.put(LEVEL_RUN, run);
  return stored;
}

export async function loadLevelRun(game: string, level: number): Promise<Recording | null> {
  const run = await transact((records) => records.get(LEVEL_RUN, `${game}/${level}`));
  return run?.recording ? { ...run.recording, assist: run.assist } : null;
}
