import type { Cue, RoundOutcome } from './events';
import type { ItemKind } from './scene';

/** The moments that have a sound. `eat:frog` and the like go before plain `eat`. */
export type SoundEvent =
  | Cue
  | RoundOutcome
  | 'step'
  | 'eat'
  | `eat:${ItemKind}`
  | 'leave'
  | 'bite'
  | 'bitten'
  | 'swallow'
  | 'crash'
  | 'enemy-crash'
  | 'won'
  | 'record'
  | 'medal'
  | 'star'
  | 'countdown';

/** A game's own sounds, by their names in the audio sprite. Null is silence; a moment left out keeps the usual sound. */
export type Sounds = Readonly<Partial<Record<SoundEvent, string | null>>>;

/** It keeps to the white keys, so that the effects, which are in C major, fit over it. */
export interface Tune {
  readonly beatsPerMinute: number;
  /** The root of each bar's chord. */
  readonly chords: string;
  /** A bar for each chord and a character for each half beat: a note from `g` up to `G`, `-` to hold it, `.` to rest. */
  readonly melody: string;
  readonly voice: 'flute' | 'marimba' | 'music-box' | 'horn';
}
