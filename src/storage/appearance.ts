export const THEMES = ['garden', 'mono', 'retro', 'text'] as const;
export type Theme = (typeof THEMES)[number];

export const PARTS = ['wall', 'head', 'body', 'food', 'background'] as const;
export type Part = (typeof PARTS)[number];

/** What is worn from the wardrobe, by id. Whatever is left out is the game's own. */
export type Outfit = Readonly<Partial<Record<'pattern' | 'hat' | 'fruit', string>>>;

/** How the player wants the field drawn. */
export interface Appearance {
  readonly theme: Theme;
  readonly night: boolean;
  readonly reducedMotion: boolean;
  /** The player's own colours as `#rrggbb`. A part left out keeps the theme's. */
  readonly colours: Readonly<Partial<Record<Part, string>>>;
  /** The text theme's character for each part. */
  readonly characters: Readonly<Record<Part, string>>;
  readonly outfit?: Outfit;
  /** By the id of each ghost that is somebody else's. */
  readonly ghostOutfits?: readonly Outfit[];
}

export const DEFAULT_CHARACTERS: Readonly<Record<Part, string>> = {
  wall: '#',
  head: '@',
  body: 'o',
  food: '*',
  background: ' ',
};
