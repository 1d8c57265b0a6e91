import type { Garment, GarmentKind } from '../engine/garment';
import { GAMES } from './index';

export interface ListedGarment extends Garment {
  /** The game that it comes with. */
  readonly game?: string;
}

/** Those that belong to no game. */
const COMMON: readonly Garment[] = [
  { kind: 'pattern', id: 'daisies', order: 0, colours: ['#4a90e8', '#ffffff'] },
  { kind: 'pattern', id: 'rainbow', order: 6, streak: 7, colours: ['#b48cf5', '#ffffff'] },
  { kind: 'hat', id: 'party', order: 0 },
  { kind: 'hat', id: 'cap', order: 3, streak: 3 },
  { kind: 'hat', id: 'top', order: 11, streak: 30 },
  { kind: 'fruit', id: 'cherries', order: 0, colours: ['#e02a44'] },
  { kind: 'fruit', id: 'banana', order: 3, streak: 14, colours: ['#ffdf3e'] },
];

export const GARMENTS: readonly ListedGarment[] = [
  ...COMMON,
  ...GAMES.flatMap(({ id, garments = [] }) => garments.map((garment) => ({ ...garment, game: id }))),
].sort((one, other) => one.order - other.order);

type ByKind<T> = Readonly<Partial<Record<GarmentKind, T>>>;

/** The garments of an outfit, without any that a newer version may have stored. */
export function garmentsOf(outfit: ByKind<string> = {}): ByKind<Garment> {
  const worn = GARMENTS.filter(({ kind, id }) => outfit[kind] === id);
  return Object.fromEntries(worn.map((garment) => [garment.kind, garment]));
}
