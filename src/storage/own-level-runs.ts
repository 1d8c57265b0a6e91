// The best run on each level of the player's own, or of a friend's.
import * as v from 'valibot';
import type { Game } from '../engine/game';
import { hash } from '../engine/hash';
import { type Level, withoutPieces } from '../engine/level';
import { RecordingSchema } from '../engine/recording';
import { compareRuns, type RunResult, RunResultSchema } from '../engine/run-result';
import { ownLevel } from '../engine/setup';
import { starsFor } from '../engine/stars';
import { readyToPlay } from '../formats/levels/fit';
import { writeText } from '../formats/levels/text';
import { type Kind, Time } from './kind';
import { LEVEL } from './library';
import type { Records } from './records';
import type { CheckedRun } from './rivalry';
import { transact } from './transact';

/** Beyond those of the levels in the library. */
const MOST_LOOSE_RUNS = 50;

const OwnLevelRunSchema = v.object({
  /** See `layoutKey`. */
  layout: v.string(),
  recording: RecordingSchema,
  result: RunResultSchema,
  date: Time,
});
type OwnLevelRun = v.InferOutput<typeof OwnLevelRunSchema>;

/** The same for a level whatever its name, number and par. */
function layoutKey(level: Level): string {
  const [{ par: _par, ...ready }] = readyToPlay([level]);
  return hash(writeText([{ ...ready, name: '', author: '' }])).toString(36);
}

/** A level's par may have changed since, and the stars with it. */
function resultAt({ result, recording }: CheckedRun, level: Level | undefined): RunResult {
  if (!result.stars || !level) return result;
  const stars = starsFor(result.steps, level.par ?? null, Boolean(level.puzzle), Boolean(recording.hinted));
  return { ...result, stars };
}

export const OWN_LEVEL_RUN: Kind<OwnLevelRun> = {
  name: 'own-level-run',
  version: 1,
  schema: OwnLevelRunSchema,
  idOf: ({ layout, recording }) => `${recording.setup.game}/${layout}`,
  merge(next, stored) {
    const { setup } = next.recording;
    return compareRuns(next.result, resultAt(stored, ownLevel(setup, setup.level))) > 0 ? next : stored;
  },
};

/** A game with no pieces plays a level without them. */
async function layoutsInLibrary(records: Records): Promise<Set<string>> {
  const library = await records.list(LEVEL);
  return new Set(library.flatMap(({ level }) => [layoutKey(level), layoutKey(withoutPieces(level))]));
}

export async function isInLibrary(level: Level): Promise<boolean> {
  return (await transact(layoutsInLibrary)).has(layoutKey(level));
}

export async function trimOwnLevelRuns(records: Records): Promise<void> {
  const runs = await records.list(OWN_LEVEL_RUN);
  if (runs.length <= MOST_LOOSE_RUNS) return;
  const kept = await layoutsInLibrary(records);
  const loose = runs.filter(({ layout }) => !kept.has(layout)).sort((a, b) => b.date - a.date);
  for (const run of loose.slice(MOST_LOOSE_RUNS)) records.delete(OWN_LEVEL_RUN, OWN_LEVEL_RUN.idOf(run));
}

/** Keeps a run if it is the best on that level, which is as the run's own setup has it. */
export function keepOwnLevelRun(level: Level, run: CheckedRun): Promise<void> {
  const next = { ...run, layout: layoutKey(level), date: Date.now() };
  return transact(async (records) => {
    const isNew = !(await records.get(OWN_LEVEL_RUN, OWN_LEVEL_RUN.idOf(next)));
    await records.merge(OWN_LEVEL_RUN, next);
    if (isNew) await trimOwnLevelRuns(records);
  });
}

/** For each level, its best run in that game, with the stars that its present par gives. */
export function loadOwnLevelRuns(game: Game, levels: readonly Level[]): Promise<(CheckedRun | undefined)[]> {
  const load = async (records: Records, level: Level): Promise<CheckedRun | undefined> => {
    const layout = layoutKey(game.layouts?.hasPieces ? level : withoutPieces(level));
    const run = await records.get(OWN_LEVEL_RUN, `${game.id}/${layout}`);
    return run && { recording: run.recording, result: resultAt(run, level) };
  };
  return transact((records) => Promise.all(levels.map((level) => load(records, level))));
}
