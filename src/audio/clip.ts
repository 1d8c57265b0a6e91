/** One sound's place in the audio sprite, and how it is played. */
export interface Clip {
  /** Start and length, in ms. */
  readonly start: number;
  readonly ms: number;
  readonly level: number;
  /** How far its pitch may wander, as a fraction. */
  readonly wander: number;
}

export type Clips = Readonly<Record<string, Clip>>;
