/** A drawing of `assets/sprites`. */
type Sprite = readonly [name: string, x: number, y: number, size: number];

/** A small scene, 80 wide and 64 high. Everything is placed by its middle. */
export interface OptionPicture {
  readonly ground?: string;
  /** Flat shapes on the ground. */
  readonly fills?: readonly (readonly [path: string, colour: string])[];
  /** The snake's path, from its tail to its head. */
  readonly body?: string;
  readonly head?: readonly [x: number, y: number, degrees: number];
  readonly skin?: readonly [fill: string, outline: string];
  readonly sprites?: readonly Sprite[];
  /** Arrows and signs, in ink on white. */
  readonly signs?: string;
}

export type OptionPictures = Readonly<Record<string, OptionPicture>>;
