// What a replay link or a level link adds to become a challenge. A version that knows nothing of it opens the rest.

import * as v from 'valibot';
import { hash } from '../engine/hash';
import { PersonNameSchema } from '../engine/names';
import type { Recording } from '../engine/recording';
import { type RunResult, RunResultSchema } from '../engine/run-result';
import { PlayerIdSchema, PlayerSchema } from './player';

/** How many of two friends' last rounds a reply repeats. */
export const REPEATED_ROUNDS = 8;

/** Who set the round (`m` me, `t` them, `l` it was played live), and then the id of that run or match. */
export const RoundIdSchema = v.pipe(v.string(), v.regex(/^[mtl][0-9a-z]{1,7}$/));
export const OutcomeSchema = v.picklist([-1, 0, 1]);
export const RunIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,7}$/));

const ReplySchema = v.object({
  to: PlayerIdSchema,
  /** The run that it answers. A level may have come without one. */
  answers: v.optional(v.object({ run: RunIdSchema, ...RunResultSchema.entries })),
  /** From the sender's side, the oldest first. They make good any link that never arrived. */
  rounds: v.pipe(v.array(v.tuple([RoundIdSchema, OutcomeSchema])), v.maxLength(REPEATED_ROUNDS)),
});

const SENDER_FIELDS = {
  from: PlayerSchema,
  /** Milliseconds since 1970 on the sender's clock, which puts their links in order. */
  at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The run is that day's daily game. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
};

export const ChallengeSchema = v.object({ ...SENDER_FIELDS, reply: v.optional(ReplySchema) });
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

export const RivalSchema = v.object({
  ...SENDER_FIELDS,
  run: RunIdSchema,
  result: v.optional(RunResultSchema),
  /** The name that the player knows them by, where that is not the link's. */
  knownAs: v.optional(PersonNameSchema),
  /** Their ghost would give away a day's puzzle. */
  hidesGhost: v.optional(v.boolean()),
});
/** A challenge as it is played. `result` is what their run reached on this device; a level may come with no run. */
export type Rival = v.InferOutput<typeof RivalSchema>;

/** The same however often a run is shared, so that it sets only one round. */
export function runIdOf({ check }: Pick<Recording, 'check'>): string {
  return check.toString(36);
}

export function rivalOf(
  { from, at, day }: Challenge,
  run?: { recording: Recording; result: RunResult },
): Rival {
  const id = run ? runIdOf(run.recording) : hash(String(at)).toString(36);
  return { from, at, ...(day && { day }), run: id, ...(run && { result: run.result }) };
}

/** Empty if they have none. */
export function nameOfRival({ knownAs, from }: Rival): string {
  return knownAs || from.name;
}
