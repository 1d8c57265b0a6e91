export const GARMENT_KINDS = ['pattern', 'hat', 'fruit'] as const;
export type GarmentKind = (typeof GARMENT_KINDS)[number];

/** Something to wear. It is drawn in `assets/outfits` as `body-<id>`, `hat-<id>` or `fruit-<id>`. */
export interface Garment {
  readonly kind: GarmentKind;
  readonly id: string;
  /** Its place in the wardrobe, where the easiest of each kind come first. */
  readonly order: number;
  /** A pattern's colours of body and markings, or the colour of a fruit's crumbs. */
  readonly colours?: readonly string[];
  /** What earns it: its game's medal, stars, or daily games in a row. A released price may fall, but never rise. */
  readonly medal?: string;
  readonly stars?: number;
  readonly streak?: number;
}
