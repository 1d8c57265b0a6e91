import * as v from 'valibot';
import { Count } from '../engine/count';
import { RecordingSchema } from '../engine/recording';
import { type Kind, Time } from './kind';
import type { Records } from './records';
import { transact } from './transact';

const MOST_MATCHES = 20;

/** How a game for several ended: each seat's points, and the seats that won. */
export const StandingsSchema = v.object({ scores: v.array(Count), winners: v.array(Count) });
export type Standings = v.InferOutput<typeof StandingsSchema>;

const MatchSchema = v.object({
  id: v.string(),
  date: Time,
  standings: StandingsSchema,
  recording: RecordingSchema,
});
export type Match = v.InferOutput<typeof MatchSchema>;

export const MATCH: Kind<Match> = { name: 'match', version: 1, schema: MatchSchema, idOf: ({ id }) => id };

const newestFirst = (a: Match, b: Match): number => b.date - a.date || (a.id < b.id ? -1 : 1);

/** Keeps the most recent of these and those that are here. Returns how many of the new ones are kept, and how many not. */
export async function keepMatches(
  records: Records,
  matches: readonly Match[],
): Promise<Record<'added' | 'skipped', number>> {
  const here = await records.list(MATCH);
  const fresh = matches.filter(({ id }) => here.every((match) => match.id !== id));
  const all = [...here, ...fresh].sort(newestFirst);
  const added = all.slice(0, MOST_MATCHES).filter((match) => fresh.includes(match));
  for (const match of added) records.put(MATCH, match);
  for (const match of all.slice(MOST_MATCHES)) if (here.includes(match)) records.delete(MATCH, match.id);
  return { added: added.length, skipped: fresh.length - added.length };
}

export async function listMatches(game: string): Promise<Match[]> {
  const all = await transact((records) => records.list(MATCH));
  return all.filter(({ recording }) => recording.setup.game === game).sort(newestFirst);
}

export async function loadMatch(id: string): Promise<Match | null> {
  return (await transact((records) => records.get(MATCH, id))) ?? null;
}
