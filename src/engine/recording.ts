import * as v from 'valibot';
import { Count } from './count';
import { INPUT_CHARACTERS } from './inputs';
import { LevelSchema } from './level';
import { NameSchema, PersonNameSchema } from './names';
import type { Setup } from './setup';

export interface SeatedPerson {
  /** From 0. Without a name, they go by this number. */
  readonly profile: number;
  /** The snake that they chose. */
  readonly look?: number;
  readonly name?: string;
}

/** A game as its setup and commands. The rules are deterministic, so playing them again restores everything. */
export interface Recording {
  readonly setup: Setup;
  readonly inputs: string;
  readonly steps: number;
  /** The score that it claims to reach. */
  readonly score: number;
  /** A hash of the inputs and the last state, which shows whether playing it again led to the same place. */
  readonly check: number;
  /** It was played at half speed. */
  readonly assist?: boolean;
  /** Left out unless the player was shown a hint. */
  readonly hinted?: true;
  /** In a game for several: who sat in the people's seats. The rivals' snakes follow from theirs. */
  readonly people?: readonly SeatedPerson[];
}

export const MOST_SEATS = 6;
const SeatedPersonSchema = v.object({
  profile: v.pipe(Count, v.maxValue(MOST_SEATS - 1)),
  look: v.optional(Count),
  name: v.optional(PersonNameSchema),
});

export const SetupSchema = v.object({
  game: v.string(),
  rules: Count,
  seed: Count,
  level: Count,
  options: v.record(v.string(), v.union([v.boolean(), v.number(), v.string()])),
  layouts: v.pipe(v.array(LevelSchema), v.readonly()),
  pack: v.optional(v.literal(true)),
  packName: v.optional(NameSchema),
  puzzleDate: v.optional(v.string()),
});

export const RecordingSchema: v.GenericSchema<unknown, Recording> = v.object({
  setup: SetupSchema,
  inputs: v.pipe(v.string(), v.regex(INPUT_CHARACTERS)),
  steps: Count,
  score: Count,
  check: Count,
  assist: v.optional(v.boolean()),
  hinted: v.optional(v.literal(true)),
  people: v.optional(v.pipe(v.array(SeatedPersonSchema), v.maxLength(MOST_SEATS))),
});
