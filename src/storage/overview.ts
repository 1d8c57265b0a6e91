// What the home screen reads.
import * as v from 'valibot';
import { Count } from '../engine/count';
import { Day, type Kind } from './kind';
import type { Records } from './records';
import { transact } from './transact';

export interface SaveSummary {
  readonly slot: string;
  readonly game: string;
  readonly score: number;
  readonly level: number;
  /** The date, if it is a daily game. */
  readonly daily: string | null;
  /** It is played on levels of the player's own. */
  readonly hasOwnLevels: boolean;
}

/** A saved game, as far as the home screen looks into it. */
export const SAVE_SUMMARY: Kind<SaveSummary> = {
  name: 'save',
  version: 1,
  schema: v.pipe(
    v.object({
      slot: v.string(),
      level: Count,
      marks: v.object({ daily: v.nullable(Day) }),
      recording: v.object({
        score: Count,
        setup: v.object({ game: v.string(), layouts: v.array(v.unknown()) }),
      }),
    }),
    v.transform(({ slot, level, marks: { daily }, recording: { score, setup } }) => ({
      slot,
      game: setup.game,
      score,
      level,
      daily,
      hasOwnLevels: setup.layouts.length > 0,
    })),
  ),
  idOf: (save) => save.slot,
};

export interface Best {
  readonly score: number;
  /** It was scored at half speed. The first release did not store this. */
  readonly assist?: boolean;
}
const BEST_FIELDS = { score: Count, assist: v.optional(v.boolean()) };

/** Of two equal scores, the one at full speed is the better. */
export function isBetter(a: Best, b: Best): boolean {
  return a.score > b.score || (a.score === b.score && a.assist === false && b.assist === true);
}

const better = <T extends Best>(next: T, stored: T): T => (isBetter(next, stored) ? next : stored);

export async function keepBetter<T extends Best>(records: Records, kind: Kind<T>, next: T): Promise<void> {
  const stored = await records.get(kind, kind.idOf(next));
  if (!stored || isBetter(next, stored)) records.put(kind, next);
}

export const BEST: Kind<Best & { game: string }> = {
  name: 'best',
  version: 1,
  schema: v.object({ game: v.string(), ...BEST_FIELDS }),
  idOf: (best) => best.game,
  merge: better,
};

export interface DailyResult extends Best {
  readonly date: string;
  /** Minutes east of UTC where it was played. */
  readonly zone: number;
}

export const DAILY: Kind<DailyResult> = {
  name: 'daily',
  version: 1,
  schema: v.object({ date: Day, ...BEST_FIELDS, zone: v.pipe(v.number(), v.finite()) }),
  idOf: (result) => result.date,
  merge: better,
};

export function listSaves(): Promise<SaveSummary[]> {
  return transact((records) => records.list(SAVE_SUMMARY));
}

type ScoreRow = { game?: string; score?: number; marks?: { assist?: boolean; daily?: string } };

/** Where a best does not say whether it was at half speed, the score tables do. */
async function withAssist<T extends Best>(
  records: Records,
  bests: T[],
  isFrom: (best: T, row: ScoreRow) => boolean,
): Promise<T[]> {
  if (bests.every(({ assist }) => assist !== undefined)) return bests;
  const rows = (await records.readRange('score/', 'score/\uffff')).map(
    ([, stored]) => (stored as { data?: ScoreRow } | null)?.data ?? {},
  );
  return bests.map((best) => {
    const equals = rows.filter((row) => row.score === best.score && isFrom(best, row));
    return {
      ...best,
      assist: best.assist ?? (equals.length > 0 && equals.every(({ marks }) => marks?.assist)),
    };
  });
}

/** By game, the best of all its tables. */
export async function bestScores(): Promise<Record<string, Best>> {
  const bests = await transact(async (records) =>
    withAssist(records, await records.list(BEST), ({ game }, row) => row.game === game),
  );
  return Object.fromEntries(bests.map((best) => [best.game, best]));
}

/** All that a streak needs, for which no score table is read. */
export function listDaysPlayed(): Promise<DailyResult[]> {
  return transact((records) => records.list(DAILY));
}

/** Each day's best, the earliest first, from the day `since` on. */
export function listDailyResults(since = ''): Promise<DailyResult[]> {
  return transact(async (records) =>
    withAssist(records, await records.list(DAILY, since), ({ date }, { marks }) => marks?.daily === date),
  );
}
