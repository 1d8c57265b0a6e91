import * as v from 'valibot';
import { type Recording, RecordingSchema } from '../engine/recording';
import { compareRuns, RunResultSchema } from '../engine/run-result';
import { RivalSchema, runIdOf } from '../formats/challenge';
import { PlayerIdSchema } from '../formats/player';
import { type Kind, Time } from './kind';
import { transact } from './transact';

/** In characters: some hours of play. A longer run counts, but is not kept. */
const MAX_RUN_LENGTH = 50_000;
export const MOST_SENT_RUNS = 20;

export function isShortEnough(recording: Recording): boolean {
  return JSON.stringify(recording).length <= MAX_RUN_LENGTH;
}

const OWN_RUN_FIELDS = { recording: RecordingSchema, result: RunResultSchema, date: Time };

export const TheirRunSchema = v.object({
  rival: RivalSchema,
  recording: RecordingSchema,
  /** Its round is decided, so racing it counts nothing. */
  isSettled: v.optional(v.boolean()),
});
/** A friend's run, as it was checked when its link was opened. */
export type TheirRun = v.InferOutput<typeof TheirRunSchema>;

const MyRunSchema = v.object({
  ...OWN_RUN_FIELDS,
  /** The challenge that this is the best try at. Left out if the run was itself the challenge. */
  answers: v.optional(RivalSchema),
});
export type MyRun = v.InferOutput<typeof MyRunSchema>;

const FriendRunsSchema = v.object({
  id: PlayerIdSchema,
  theirs: v.optional(TheirRunSchema),
  mine: v.optional(MyRunSchema),
});
export type FriendRuns = v.InferOutput<typeof FriendRunsSchema>;

function replacesMine(next: MyRun, stored: MyRun): boolean {
  const isAnotherTry = next.answers && next.answers.run === stored.answers?.run;
  if (isAnotherTry) return compareRuns(next.result, stored.result) > 0;
  return next.date > stored.date && runIdOf(next.recording) !== runIdOf(stored.recording);
}

function pick<T>(
  next: T | undefined,
  stored: T | undefined,
  replaces: (a: T, b: T) => boolean,
): T | undefined {
  return !stored || (next && replaces(next, stored)) ? next : stored;
}

/** The last run of each side. */
export const FRIEND_RUNS: Kind<FriendRuns> = {
  name: 'friend-runs',
  version: 1,
  schema: FriendRunsSchema,
  idOf: ({ id }) => id,
  merge(next, stored) {
    const theirs = pick(next.theirs, stored.theirs, (a, b) => a.rival.at > b.rival.at);
    const mine = pick(next.mine, stored.mine, replacesMine);
    return { id: next.id, ...(theirs && { theirs }), ...(mine && { mine }) };
  },
};

/** A run that the player has shared. Nobody knows whose it is to answer until a reply names it. */
export const SENT_RUN: Kind<Omit<MyRun, 'answers'>> = {
  name: 'sent-run',
  version: 1,
  schema: v.object(OWN_RUN_FIELDS),
  idOf: ({ recording }) => runIdOf(recording),
  merge: (_, stored) => stored,
};

export async function loadFriendRuns(id: string): Promise<FriendRuns> {
  return (await transact((records) => records.get(FRIEND_RUNS, id))) ?? { id };
}
