/** Colours are `#rrggbb`. */
export interface DayAndNight {
  readonly day: string;
  readonly night: string;
}

type Decor =
  'tuft' | 'daisy' | 'pebble' | 'leaf' | 'lily' | 'fern' | 'petal' | 'snow' | 'sprout' | 'paws' | 'confetti';
type Place = 'lawn' | 'orchard' | 'flower-bed' | 'pond' | 'forest' | 'maze' | 'fair' | 'walled-garden';

/** How a game looks, as plain data for the renderer. */
export interface Look {
  readonly creature: 'snake' | 'caterpillar';
  /** What lies round the field. */
  readonly place: Place;
  readonly season?: 'spring' | 'summer' | 'autumn' | 'winter';
  /** Tints the light by day. */
  readonly hour?: 'dawn' | 'dusk';
  /** The page behind the field. */
  readonly surround: DayAndNight;
  readonly ground: DayAndNight;
  readonly hedge: DayAndNight;
  /** What the walls are built of, in the hedge's colour. Without it they are hedges. */
  readonly masonry?: 'brick' | 'stone';
  /** The colour of the trees that stand in the hedges. Without it there are none. */
  readonly trees?: string;
  /** The player's creature; `mark` is the colour of its pattern. */
  readonly skin: { readonly head: string; readonly body: string; readonly mark: string };
  readonly pattern: 'diamonds' | 'spots' | 'bands';
  /** The creature's colours tell it from its enemies, so the wardrobe leaves them alone. */
  readonly keepsColours?: boolean;
  /** Several seats play, and each has a snake of its own colour, pattern and mark. */
  readonly hasSeats?: boolean;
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

/** A game's look in a level. The same level always gives the same object. */
export function lookOf(game: { readonly look: Look; lookAt?(level: number): Look }, level: number): Look {
  return game.lookAt?.(level) ?? game.look;
}

/** A `lookAt` that goes round and round the changes to a look, and keeps each for `span` levels. */
export function cycleLooks(
  look: Look,
  span: number,
  changes: readonly Partial<Look>[],
): (level: number) => Look {
  const looks = changes.map((change) => ({ ...look, ...change }));
  return (level) => looks[Math.floor(Math.max(0, level - 1) / span) % looks.length];
}
