/** Colours are `#rrggbb`. */
export interface DayAndNight {
  readonly day: string;
  readonly night: string;
}

export type Decor = 'tuft' | 'daisy' | 'pebble' | 'leaf' | 'lily' | 'fern';

/** How a game looks, as plain data for the renderer. */
export interface Look {
  readonly creature: 'snake' | 'caterpillar';
  /** The page behind the field. */
  readonly surround: DayAndNight;
  readonly ground: DayAndNight;
  readonly hedge: DayAndNight;
  /** The player's creature; `mark` is the colour of its pattern. */
  readonly skin: { readonly head: string; readonly body: string; readonly mark: string };
  readonly pattern: 'diamonds' | 'spots' | 'bands';
  /** The main colour of the usual food. */
  readonly food: string;
  /** What grows along a deadly edge. */
  readonly border: 'flowers' | 'thorns' | 'reeds';
  /** Strewn over the ground; name one twice for twice as many. */
  readonly decor: readonly Decor[];
  /** The colour of the faint patches on the ground: shade, moss, deep water. */
  readonly patches: string;
  /** Whether the hedges are in flower. */
  readonly blossom?: boolean;
  /** What stirs by day. Every place has fireflies at night. */
  readonly ambience?: 'ripples' | 'fireflies';
  /** Whether the spare lives wait as little snakes beside the player's gate. */
  readonly teamAtGate?: boolean;
  /** The retro theme, in colours that the original machine could show. */
  readonly retro: {
    readonly background: string;
    readonly wall: string;
    readonly head: string;
    readonly body: string;
    readonly food: string;
    /** Enemies, plums and whatever else kills but is no wall. */
    readonly danger: string;
    /** Eyes, eggs, figures. */
    readonly ink: string;
  };
}
