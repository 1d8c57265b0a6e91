import * as v from 'valibot';
import { Count } from '../engine/count';
import type { Kind } from './kind';
import { transact } from './transact';

/** How long a game took to reach that many apples. `ms` is the time in play, without pauses. */
const SplitSchema = v.object({ apples: Count, steps: Count, ms: Count });
export type Split = v.InferOutput<typeof SplitSchema>;

const BestSplitsSchema = v.object({
  game: v.string(),
  /** The key of a score table. */
  table: v.string(),
  splits: v.array(SplitSchema),
});
export type BestSplits = v.InferOutput<typeof BestSplitsSchema>;

/** The quickest time to each count, from whichever game. */
export const BEST_SPLITS: Kind<BestSplits> = {
  name: 'best-splits',
  version: 1,
  schema: BestSplitsSchema,
  idOf: ({ game, table }) => `${game}/${table}`,
  merge(next, stored) {
    const all = [...stored.splits, ...next.splits].sort((a, b) => a.apples - b.apples || a.ms - b.ms);
    return { ...stored, splits: all.filter(({ apples }, index) => apples !== all[index - 1]?.apples) };
  },
};

export async function keepSplits(splits: BestSplits): Promise<void> {
  await transact((records) => records.merge(BEST_SPLITS, splits));
}

export async function loadBestSplits(game: string, table: string): Promise<Split[]> {
  return (await transact((records) => records.get(BEST_SPLITS, `${game}/${table}`)))?.splits ?? [];
}
