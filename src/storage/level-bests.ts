// The best result in each of a game's built-in levels. The home screen reads these, so the runs are kept apart.
import * as v from 'valibot';
import { Count } from '../engine/count';
import type { Kind } from './kind';
import { transact } from './transact';

export const RUN_RESULT_FIELDS = {
  /** 0 in a game that gives none. */
  stars: v.pipe(Count, v.maxValue(3)),
  score: Count,
  steps: Count,
  /** It was played at half speed. */
  assist: v.boolean(),
};
/** What runs of one level are compared by. */
export type RunResultFields = Pick<LevelBest, keyof typeof RUN_RESULT_FIELDS>;

export const LEVEL_BEST_FIELDS = { game: v.string(), level: Count, ...RUN_RESULT_FIELDS };
const LevelBestSchema = v.object({
  ...LEVEL_BEST_FIELDS,
  recording: v.optional(v.object({ hinted: v.optional(v.literal(true)) })),
});
export type LevelBest = v.InferOutput<typeof LevelBestSchema>;

/** A level's record without its run. It is only ever read: `level-runs.ts` writes the whole record. */
export const LEVEL_BEST: Kind<LevelBest> = {
  name: 'level-best',
  version: 1,
  schema: LevelBestSchema,
  idOf: ({ game, level }) => `${game}/${level}`,
};

/** By level. Only a level that has been cleared has one. */
export async function levelBests(game: string): Promise<Map<number, LevelBest>> {
  const all = await transact((records) => records.list(LEVEL_BEST));
  return new Map(all.filter((best) => best.game === game).map((best) => [best.level, best]));
}

export async function totalStars(game: string): Promise<number> {
  return [...(await levelBests(game)).values()].reduce((sum, { stars }) => sum + stars, 0);
}
