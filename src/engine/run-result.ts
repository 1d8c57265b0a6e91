import * as v from 'valibot';
import { Count } from './count';
import type { Scene } from './scene';
import { MOST_STARS } from './stars';

export const RunResultSchema = v.object({
  score: Count,
  steps: Count,
  /** Only in a game that gives stars, where 0 is a level that was not finished. */
  stars: v.optional(v.pipe(Count, v.maxValue(MOST_STARS))),
});
/** What two runs of one game are compared by. */
export type RunResult = v.InferOutput<typeof RunResultSchema>;

/** A loss, a tie or a win. */
export type Outcome = -1 | 0 | 1;

export function resultOfRun({ score, step, rating }: Readonly<Scene>): RunResult {
  return { score, steps: step, ...(rating && { stars: rating.stars }) };
}

/** What decides between two runs, and how far the first is ahead in it: the score, or else stars and then steps. */
export function leadOver(mine: RunResult, theirs: RunResult): { unit: keyof RunResult; by: number } {
  const [myStars, theirStars] = [mine.stars ?? 0, theirs.stars ?? 0];
  if (myStars !== theirStars) return { unit: 'stars', by: myStars - theirStars };
  return myStars > 0
    ? { unit: 'steps', by: theirs.steps - mine.steps }
    : { unit: 'score', by: mine.score - theirs.score };
}

export function compareRuns(mine: RunResult, theirs: RunResult): Outcome {
  return Math.sign(leadOver(mine, theirs).by) as Outcome;
}
