import * as v from 'valibot';
import { Count } from '../engine/count';
import { type Kind, Time } from './kind';
import { transact } from './transact';

const RECENT_SCORES = 30;

const FinishedSchema = v.object({
  id: v.string(),
  game: v.string(),
  date: Time,
  score: Count,
  won: v.boolean(),
  eaten: Count,
  steps: Count,
  playedMs: Count,
});
type Finished = v.InferOutput<typeof FinishedSchema>;

/** A line for every game played to its end. Lifetime figures are sums of these, so no game can count twice. */
export const FINISHED: Kind<Finished> = {
  name: 'finished',
  version: 1,
  schema: FinishedSchema,
  idOf: (finished) => finished.id,
};

export interface WonMedal {
  readonly game: string;
  readonly id: string;
  readonly date: number;
}

export const MEDAL: Kind<WonMedal> = {
  name: 'medal',
  version: 1,
  schema: v.object({ game: v.string(), id: v.string(), date: Time }),
  idOf: ({ game, id }) => `${game}/${id}`,
  merge: (_, stored) => stored,
};

/** True if it was not won before. */
export function awardMedal(game: string, id: string): Promise<boolean> {
  const medal = { game, id, date: Date.now() };
  return transact(async (records) => {
    if (await records.get(MEDAL, MEDAL.idOf(medal))) return false;
    records.put(MEDAL, medal);
    return true;
  });
}

export function listMedals(): Promise<WonMedal[]> {
  return transact((records) => records.list(MEDAL));
}

export interface Lifetime {
  readonly games: number;
  readonly wins: number;
  readonly eaten: number;
  readonly steps: number;
  readonly playedMs: number;
  /** The last thirty scores, the oldest first. */
  readonly recent: readonly { readonly score: number; readonly date: number }[];
}

export async function lifetimeOf(game: string): Promise<Lifetime> {
  const all = await transact((records) => records.list(FINISHED));
  const games = all.filter((finished) => finished.game === game).sort((a, b) => a.date - b.date);
  const sum = (field: 'won' | 'eaten' | 'steps' | 'playedMs'): number =>
    games.reduce((total, finished) => total + Number(finished[field]), 0);
  return {
    games: games.length,
    wins: sum('won'),
    eaten: sum('eaten'),
    steps: sum('steps'),
    playedMs: sum('playedMs'),
    recent: games.slice(-RECENT_SCORES).map(({ score, date }) => ({ score, date })),
  };
}
