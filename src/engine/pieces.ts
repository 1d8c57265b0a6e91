import { STRAIGHT_DIRECTIONS } from './direction';

/** A key opens the locks of its own shape. */
export const KEY_SHAPES = ['round', 'square', 'triangle'] as const;
export type KeyShape = (typeof KEY_SHAPES)[number];
/** A stone holds open the doors with its own sign. */
export const STONE_SIGNS = ['sun', 'moon'] as const;

function each<Name extends string, Form extends string>(
  name: Name,
  forms: readonly Form[],
): `${Name}-${Form}`[] {
  return forms.map((form) => `${name}-${form}` as const);
}

const ARROWS = each('arrow', STRAIGHT_DIRECTIONS);
const LOCKS = each('lock', KEY_SHAPES);
const STONES = each('stone', STONE_SIGNS);
const DOORS = each('door', STONE_SIGNS);

/** A `bridge` is water with a crate in it, and a `doorway` is a door that stands open. */
export const OPEN_PIECE_TILES = ['bridge', ...ARROWS, ...STONES, ...each('doorway', STONE_SIGNS)] as const;
export const SOLID_PIECE_TILES = ['water', ...LOCKS, ...DOORS] as const;

/** What a level can hold besides walls, flowers and warps. The `gate` is the way out. */
export const PIECE_KINDS = [
  'fruit',
  'gate',
  ...each('key', KEY_SHAPES),
  ...LOCKS,
  'crate',
  'water',
  ...ARROWS,
  'toadstool',
  ...STONES,
  ...DOORS,
  'nut',
  'pinwheel',
] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Piece {
  readonly kind: PieceKind;
  readonly at: readonly [x: number, y: number];
}

/** The pieces that count, in reading order: those on open ground, and of several on one cell the last. */
export function piecesOf(level: {
  readonly rows: readonly string[];
  readonly pieces?: readonly Piece[];
}): Piece[] {
  const open = (level.pieces ?? []).filter(({ at: [x, y] }) => level.rows[y]?.[x] === '.');
  const byCell = new Map(open.map((piece) => [String(piece.at), piece]));
  return [...byCell.values()].sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
}
