// Each friend's tally and turn. The home screen reads these, so their runs are kept apart, in `friend-runs.ts`.
import * as v from 'valibot';
import { Count } from '../engine/count';
import { PersonNameSchema } from '../engine/names';
import type { Outcome } from '../engine/run-result';
import { OutcomeSchema, RoundIdSchema, RunIdSchema } from '../formats/challenge';
import { PlayerSchema } from '../formats/player';
import { ownIds } from './identity';
import { type Kind, Time } from './kind';
import type { Records } from './records';
import { transact } from './transact';

export const MOST_FRIENDS = 100;
const MOST_ROUNDS = 1000;

/** In the order in which the turn may change, until a better try makes it the player's again. */
const TURNS = ['mine', 'nobody', 'theirs'] as const;
export type Turn = (typeof TURNS)[number];

/** One challenge that was played, or one live match. The outcome is from this side. */
const RoundSchema = v.object({ id: RoundIdSchema, outcome: OutcomeSchema, date: Time });
export type Round = v.InferOutput<typeof RoundSchema>;

const FriendSchema = v.object({
  ...PlayerSchema.entries,
  /** When they gave that name and outfit, by their clock. */
  at: Count,
  /** When anything last passed between us. */
  date: Time,
  /** The name that the player has given them. An empty one goes back to their own. */
  nickname: v.optional(v.object({ name: PersonNameSchema, date: Time })),
  /** Their last run, when they sent it, the player's best `outcome` against it, and whose turn that leaves. */
  latest: v.optional(
    v.object({ run: RunIdSchema, at: Count, outcome: v.optional(OutcomeSchema), turn: v.picklist(TURNS) }),
  ),
  /** The oldest first. */
  rounds: v.array(RoundSchema),
});
export type Friend = v.InferOutput<typeof FriendSchema>;

/** Whoever answers a challenge may try again, and their best try stands. So the order of the news cannot matter. */
function mergeRounds(rounds: readonly Round[]): Round[] {
  const byId = new Map<string, Round>();
  for (const round of rounds) {
    const known = byId.get(round.id) ?? round;
    const settle = round.id.startsWith('m') ? Math.min : Math.max;
    const outcome = settle(known.outcome, round.outcome) as Outcome;
    byId.set(round.id, { id: round.id, outcome, date: Math.min(known.date, round.date) });
  }
  return [...byId.values()].sort((a, b) => a.date - b.date).slice(-MOST_ROUNDS);
}

function mergeLatest(next: Friend['latest'], stored: Friend['latest']): Friend['latest'] {
  if (!next || !stored) return next ?? stored;
  if (next.run !== stored.run) return next.at > stored.at ? next : stored;
  const lead =
    (next.outcome ?? -2) - (stored.outcome ?? -2) || TURNS.indexOf(next.turn) - TURNS.indexOf(stored.turn);
  return { ...(lead > 0 ? next : stored), at: Math.max(next.at, stored.at) };
}

export function mergeFriends(next: Friend, stored: Friend): Friend {
  const { id, name, outfit, at } = next.at > stored.at ? next : stored;
  const { nickname } = (next.nickname?.date ?? 0) > (stored.nickname?.date ?? 0) ? next : stored;
  const latest = mergeLatest(next.latest, stored.latest);
  const rounds = mergeRounds([...stored.rounds, ...next.rounds]);
  const date = Math.max(next.date, stored.date);
  return { id, name, outfit, at, date, ...(nickname && { nickname }), ...(latest && { latest }), rounds };
}

export const FRIEND: Kind<Friend> = {
  name: 'friend',
  version: 1,
  schema: FriendSchema,
  idOf: ({ id }) => id,
  merge: mergeFriends,
};

export interface FriendTally {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export function tallyOf({ rounds }: Pick<Friend, 'rounds'>): FriendTally {
  const count = (wanted: Outcome): number => rounds.filter(({ outcome }) => outcome === wanted).length;
  return { wins: count(1), losses: count(-1), ties: count(0) };
}

export function turnOf({ latest }: Friend): Turn {
  return latest?.turn ?? 'nobody';
}

/** The most recent first. A friend's own backup lists the player, who is left out. */
export async function readFriends(records: Records): Promise<Friend[]> {
  const [friends, own] = await Promise.all([records.list(FRIEND), ownIds(records)]);
  return friends.filter(({ id }) => !own.includes(id)).sort((a, b) => b.date - a.date);
}

export function listFriends(): Promise<Friend[]> {
  return transact(readFriends);
}

export async function loadFriend(id: string): Promise<Friend | null> {
  return (await listFriends()).find((friend) => friend.id === id) ?? null;
}

export function renameFriend(id: string, name: string): Promise<void> {
  return transact(async (records) => {
    const friend = await records.get(FRIEND, id);
    if (friend) records.put(FRIEND, { ...friend, nickname: { name, date: Date.now() } });
  });
}
