import * as v from 'valibot';
import { NameSchema } from '../engine/names';
import { PARTS, THEMES } from './appearance';

export const KEY_ACTIONS = [
  'up',
  'down',
  'left',
  'right',
  'up-left',
  'up-right',
  'down-left',
  'down-right',
  'turn-left',
  'turn-right',
  'forward',
  'jump',
  'pause',
  'mute',
] as const;
export type KeyActionName = (typeof KEY_ACTIONS)[number];

const Switch = (initial: boolean) => v.optional(v.boolean(), initial);
const Choice = <const T extends readonly [string, ...string[]]>(choices: T) =>
  v.optional(v.picklist(choices), choices[0]);
const ByName = <S extends v.GenericSchema>(value: S) => v.optional(v.record(v.string(), value), {});
export const OptionValues = v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]));

export const MAX_PROFILE_NAME = 16;
const SEAT_ACTIONS = ['up', 'left', 'down', 'right', 'turn-left', 'turn-right'] as const;
const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const ZeroToThree = v.pipe(Index, v.maxValue(3));
const KeySetSchema = v.record(v.picklist(SEAT_ACTIONS), v.string());
const ProfileSchema = v.partial(
  v.object({ name: v.pipe(v.string(), v.maxLength(MAX_PROFILE_NAME)), look: Index }),
);
const PersonSchema = v.object({
  /** Which of the four profiles is theirs. */
  slot: ZeroToThree,
  corner: v.nullable(ZeroToThree),
  keys: v.nullable(ZeroToThree),
  pad: v.nullable(Index),
  /** Somebody has pressed for this seat. */
  isTaken: v.boolean(),
});
export type SeatAction = (typeof SEAT_ACTIONS)[number];
export type KeySet = v.InferOutput<typeof KeySetSchema>;
export type Profile = v.InferOutput<typeof ProfileSchema>;
export type Person = v.InferOutput<typeof PersonSchema>;

/** Each setting is stored, checked and defaulted on its own. A choice's first value is its default. */
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const SettingsSchema = v.object({
  muted: Switch(false),
  volume: v.optional(Share, 0.8),
  musicVolume: v.optional(Share, 0.6),
  stepSound: Switch(true),
  vibration: Switch(true),

  /** A catalogue's tag. Any other value, such as the empty one, follows the browser. */
  language: v.optional(v.string(), ''),
  theme: Choice(THEMES),
  daylight: Choice(['system', 'day', 'night']),
  motion: Choice(['system', 'reduced', 'full']),
  /** Whether big fields are shown from nearby, following the head. Null leaves it to the size of their cells. */
  closeView: v.optional(v.nullable(v.boolean()), null),
  colours: v.optional(v.record(v.picklist(PARTS), v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i))), {}),
  characters: v.optional(v.record(v.picklist(PARTS), v.pipe(v.string(), v.maxLength(16))), {}),
  outfit: v.optional(v.partial(v.object({ pattern: v.string(), hat: v.string(), fruit: v.string() })), {}),

  touchControls: Choice(['turn', 'pad', 'swipe']),
  showButtons: Choice(['touch', 'always']),
  buttonSize: Choice(['normal', 'large', 'huge']),
  buttonSide: Choice(['both', 'left', 'right']),
  /** `KeyboardEvent.code`s, for the actions whose keys the player has changed. */
  keys: v.optional(v.record(v.picklist(KEY_ACTIONS), v.array(v.string())), {}),
  /** What those keys typed when they were chosen, for browsers that do not tell the layout. */
  keyLabels: ByName(v.pipe(v.string(), v.maxLength(4))),
  /** By game, where the player has overruled its default. */
  relativeArrows: ByName(v.boolean()),
  fullScreen: Switch(false),
  keepAwake: Switch(true),
  /** Half speed, with score tables of its own. */
  assist: Switch(false),

  /** In a game for several, by number: each person's name and snake, and the sets of keys that have been changed. */
  profiles: ByName(ProfileSchema),
  keySets: ByName(KeySetSchema),
  /** Who played the last such match, and how many each seat has won. */
  lastMatch: v.optional(v.nullable(v.object({ lineUp: v.array(PersonSchema), wins: v.array(Index) })), null),

  lessonSeen: Switch(false),
  /** The rule pictures that have come by themselves, each as `game/lesson`. */
  rulesSeen: v.optional(v.array(v.string()), []),
  nameAsked: Switch(false),
  /** The name last entered beside a score. */
  playerName: v.optional(NameSchema, ''),
  /** The name that goes with a challenge. Null until the first is sent. */
  sharedName: v.optional(v.nullable(NameSchema), null),
  /** By game: the options last chosen, as far as they differ from the defaults. */
  options: ByName(OptionValues),
  /** By game: the ids of the status fields picked. */
  statusFields: ByName(v.array(v.string())),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
