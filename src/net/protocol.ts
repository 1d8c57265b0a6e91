// Every message that crosses the wire, as JSON. Nothing is used before it has passed its schema.
import * as v from 'valibot';
import { cleanName, MAX_NAME_LENGTH } from '../engine/names';
import { SetupSchema } from '../engine/recording';
import { PlayerSchema } from '../formats/player';
import { MOST_MATCH_STEPS, MOST_ON_ONE_DEVICE, MOST_PEOPLE, MOST_STEPS_SENT, REJOIN_MS } from './limits';
import { TRACK_TEXT } from './track';

/** Raise it with any change to this file. `hello` and `refused` must stay readable by every version. */
export const PROTOCOL_VERSION = 1;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const list = <T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(most));
const track = (most: number): v.GenericSchema<string> => v.pipe(text(most), v.regex(TRACK_TEXT));

const Count = upTo(0xffff_ffff);
const Seat = upTo(MOST_PEOPLE - 1);
const Day = v.nullable(v.pipe(v.string(), v.isoDate()));
const PERSON = {
  // A character may be two units long.
  name: v.pipe(text(2 * MAX_NAME_LENGTH), v.transform(cleanName)),
  look: Seat,
  /** How Friends knows the device's owner. */
  friend: v.optional(v.omit(PlayerSchema, ['name'])),
};

const PersonSchema = v.object(PERSON);
const People = v.pipe(list(PersonSchema, MOST_ON_ONE_DEVICE), v.minLength(1));

/** A device that has been let in. */
const MemberSchema = v.object({
  id: Count,
  people: v.pipe(list(v.object({ ...PERSON, wins: Count }), MOST_ON_ONE_DEVICE), v.minLength(1)),
  /** While it is away: how much longer it is waited for. */
  msLeft: v.nullable(upTo(REJOIN_MS)),
});

/** What the host has chosen to play next. */
const PlanSchema = v.object({
  game: text(32),
  options: SetupSchema.entries.options,
  /** The name of the host's own level, if that is the map. */
  levelName: v.nullable(text(200)),
  daily: Day,
});

const MatchStatusSchema = v.object({
  id: Count,
  /** Members that have left it. A rival has their snakes, or their race is over. */
  out: list(Count, MOST_PEOPLE),
  /** Why it was cut short, if it was. */
  ending: v.nullable(v.picklist(['hostGone', 'stopped'])),
});

export const RoomStateSchema = v.object({
  /** The host is first. */
  members: v.pipe(list(MemberSchema, MOST_PEOPLE), v.minLength(1)),
  plan: PlanSchema,
  match: v.nullable(MatchStatusSchema),
});

/** A match so far: what a device needs to begin it, to rejoin it or to be repaired. */
export const SnapshotSchema = v.object({
  id: Count,
  setup: SetupSchema,
  daily: Day,
  /** The people, in the order of their seats. */
  players: v.pipe(list(v.object({ ...PERSON, member: Count }), MOST_PEOPLE), v.minLength(1)),
  /** The step after which the present round began. */
  round: Count,
  tracks: list(track(MOST_MATCH_STEPS + MOST_STEPS_SENT), MOST_PEOPLE),
});

const RaceStepsSchema = v.object({
  type: v.literal('raceSteps'),
  sync: Count,
  parts: list(
    v.object({
      seat: Seat,
      from: Count,
      commands: track(MOST_STEPS_SENT),
      /** With the last step: the recording's `check`, as the sender has it. */
      check: v.nullable(Count),
    }),
    MOST_PEOPLE,
  ),
});

const REFUSALS = [
  'otherVersion',
  'full',
  'declined',
  'removed',
  'closed',
  'replaced',
  'broke',
  'split',
] as const;

export const GuestMessageSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), version: text(64) }),
  /** The token is the guest's own secret, by which the host knows it again. */
  v.object({ type: v.literal('knock'), token: v.pipe(text(64), v.minLength(16)), people: People }),
  v.object({ type: v.literal('people'), people: People }),
  /** `playing` is the match that is on its screen and not paused. */
  v.object({ type: v.literal('heartbeat'), playing: v.nullable(Count) }),
  v.object({ type: v.literal('quit'), match: Count }),
  v.object({ type: v.literal('leave') }),
  RaceStepsSchema,
]);

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('refused'), reason: v.picklist(REFUSALS) }),
  v.object({ type: v.literal('heartbeat') }),
  v.object({ type: v.literal('state'), you: Count, state: RoomStateSchema }),
  /** Steps carry the number of the `sync` that they follow, so that older ones are ignored. */
  v.object({ type: v.literal('sync'), sync: Count, isRepair: v.boolean(), snapshot: SnapshotSchema }),
  RaceStepsSchema,
]);

/** The one message of the unordered channel. It is sent many times a second, so it is a list with no names. */
export const PacketSchema = v.pipe(
  v.strictTuple([
    Count,
    Count,
    Count,
    v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6)),
    Count,
    Count,
    Count,
    list(track(MOST_STEPS_SENT), MOST_PEOPLE),
    Count,
    Count,
  ]),
  v.transform(
    ([sync, round, step, lead, ack, tracksRound, from, tracks, confirmed, digest]): Packet => ({
      sync,
      round,
      step,
      lead,
      ack,
      tracksRound,
      from,
      tracks,
      confirmed,
      digest,
    }),
  ),
);

export interface Packet {
  readonly sync: number;
  /** The step after which the sender's round began. */
  readonly round: number;
  /** The step that the sender has played to, and by how many steps it seems to itself to be ahead. */
  readonly step: number;
  readonly lead: number;
  /** The sender has the receiver's commands for this many steps. */
  readonly ack: number;
  /** For each seat, every command that has not been acknowledged, beginning at `from`, in that round. */
  readonly tracksRound: number;
  readonly from: number;
  readonly tracks: readonly string[];
  /** The sender's last confirmed step, and its digest of the world after it. */
  readonly confirmed: number;
  readonly digest: number;
}

export function writePacket(packet: Packet): string {
  const { sync, round, step, lead, ack, tracksRound, from, tracks, confirmed, digest } = packet;
  return JSON.stringify([sync, round, step, lead, ack, tracksRound, from, tracks, confirmed, digest]);
}

/** Null for anything but JSON that fits the schema. */
export function parseJson<T>(schema: v.GenericSchema<unknown, T>, json: string): T | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json, { abortEarly: true });
  return result.success ? result.output : null;
}

export type Person = v.InferOutput<typeof PersonSchema>;
export type Member = v.InferOutput<typeof MemberSchema>;
export type Plan = v.InferOutput<typeof PlanSchema>;
export type MatchStatus = v.InferOutput<typeof MatchStatusSchema>;
export type RoomState = v.InferOutput<typeof RoomStateSchema>;
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;
export type RaceSteps = v.InferOutput<typeof RaceStepsSchema>;
export type Refusal = (typeof REFUSALS)[number];
export type GuestMessage = v.InferOutput<typeof GuestMessageSchema>;
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
