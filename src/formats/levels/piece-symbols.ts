import type { Piece, PieceKind } from '../../engine/pieces';

/** How our text format draws each piece. A capital is opened by its small letter. */
export const PIECE_SYMBOLS: Readonly<Record<PieceKind, string>> = {
  fruit: 'o',
  gate: 'E',
  'key-round': 'a',
  'key-square': 'b',
  'key-triangle': 'c',
  'lock-round': 'A',
  'lock-square': 'B',
  'lock-triangle': 'C',
  crate: '=',
  water: '~',
  'arrow-up': '^',
  'arrow-right': '>',
  'arrow-down': 'v',
  'arrow-left': '<',
  toadstool: 't',
  'stone-sun': 's',
  'stone-moon': 'm',
  'door-sun': 'S',
  'door-moon': 'M',
  nut: 'n',
  pinwheel: 'p',
};

const KINDS = new Map(Object.entries(PIECE_SYMBOLS).map(([kind, symbol]) => [symbol, kind as PieceKind]));
/** A line that begins with `>` reads as quoted mail, so an arrow there is written thus. */
const FIRST_ARROW = '}';
KINDS.set(FIRST_ARROW, 'arrow-right');
const SYMBOL = new RegExp(`[${[...KINDS.keys()].join('')}]`, 'g');

export function symbolOf({ kind, at: [x] }: Piece): string {
  return kind === 'arrow-right' && x === 0 ? FIRST_ARROW : PIECE_SYMBOLS[kind];
}

/** The row with open ground where its pieces stand. */
export function groundOf(row: string): string {
  return row.replace(SYMBOL, '.');
}

export function piecesIn(rows: readonly string[]): Piece[] {
  return rows.flatMap((row, y) =>
    [...row.matchAll(SYMBOL)].map(
      ({ 0: symbol, index }): Piece => ({
        kind: KINDS.get(symbol) as PieceKind,
        at: [index, y],
      }),
    ),
  );
}
