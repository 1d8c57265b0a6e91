import type { Point } from '../../src/engine/field';
import type { Level } from '../../src/engine/level';
import type { Random } from '../../src/engine/random';
import { readText } from '../../src/formats/levels/text';

/** What each idea brings, in the symbols of the level text. `w` is one end of a warp, and `+` an arrow of any heading. */
const IDEA_PIECES = {
  key: 'aA',
  crate: '=',
  arrow: '++',
  nut: 'n',
  warp: 'ww',
  stone: 'sS',
  toadstool: 't',
  bridge: '=',
  pinwheel: 'p',
  wrap: '',
} as const;
export type Idea = keyof typeof IDEA_PIECES;
export const IDEAS = Object.keys(IDEA_PIECES) as Idea[];

const ARROWS = '^>v<';
const OPEN_CELLS = { least: 19, most: 33 };
const FOOD = { least: 2, most: 6 };

export interface LoosePiece {
  readonly symbol: string;
  readonly at: Point;
}

/** A puzzle in the making. Its ground, which has the water and the fruit, is the same left and right, as a formal garden's. */
export interface Sketch {
  readonly ideas: readonly Idea[];
  readonly ground: readonly (readonly string[])[];
  readonly pieces: readonly LoosePiece[];
}

const middleOf = (ground: Sketch['ground']): number => ground[0].length >> 1;

/** The snake lies in the middle, with its tail in a notch of the bottom hedge. */
function isUnderSnake(ground: Sketch['ground'], [x, y]: Point): boolean {
  return x === middleOf(ground) && y >= ground.length - 4;
}

function anyCell(ground: Sketch['ground'], random: Random): Point {
  for (;;) {
    const at: Point = [random.between(1, ground[0].length - 2), random.between(1, ground.length - 3)];
    if (!isUnderSnake(ground, at)) return at;
  }
}

function paint(ground: Sketch['ground'], [x, y]: Point, symbol: string): Sketch['ground'] {
  const mirrored = ground[0].length - 1 - x;
  return ground.with(y, ground[y].with(x, symbol).with(mirrored, symbol));
}

function place(ground: Sketch['ground'], symbol: string, random: Random): LoosePiece {
  const turned = `+${ARROWS}`.includes(symbol) ? random.pick(ARROWS) : symbol;
  return { symbol: turned, at: anyCell(ground, random) };
}

function drawGround(ideas: readonly Idea[], random: Random): Sketch['ground'] {
  const width = random.pick([7, 7, 9, 9, 9]);
  const inside = width === 7 ? random.between(5, 7) : random.between(5, 6);
  const middle = width >> 1;
  const row = (reach: number): string[] =>
    Array.from({ length: width }, (_, x) => (Math.abs(x - middle) <= reach ? '.' : '#'));
  const beds = Array.from({ length: inside }, () => row(middle - random.pick([1, 1, 1, 2])));
  let ground: Sketch['ground'] = [row(-1).with(middle, 'E'), ...beds, row(0), row(-1)];
  if (ideas.includes('bridge')) {
    const y = random.between(2, inside - 3);
    ground = ground.with(
      y,
      ground[y].map((symbol) => (symbol === '.' ? '~' : symbol)),
    );
  }
  if (ideas.includes('wrap')) {
    const y = random.between(1, inside);
    ground = paint(paint(ground, [0, y], '.'), [1, y], '.');
  }
  for (const symbol of '#'.repeat(random.between(2, 5)) + 'o'.repeat(random.between(1, 3)))
    ground = paint(ground, anyCell(ground, random), symbol);
  return ground;
}

export function firstSketch(ideas: readonly Idea[], random: Random): Sketch {
  // Keys and stones come in all their shapes.
  const shapes: Record<string, string> = { a: random.pick('abc'), s: random.pick('sm') };
  const symbols = [...ideas.map((idea) => IDEA_PIECES[idea]).join('')].map(
    (symbol) => shapes[symbol] ?? shapes[symbol.toLowerCase()]?.toUpperCase() ?? symbol,
  );
  for (;;) {
    const ground = drawGround(ideas, random);
    for (let tries = isTidy(ground, 0) ? 200 : 0; tries > 0; tries--) {
      const sketch = { ideas, ground, pieces: symbols.map((symbol) => place(ground, symbol, random)) };
      if (isWellLaid(sketch)) return sketch;
    }
  }
}

/** A sketch that differs in a piece's place or in a pair of cells. */
export function vary(sketch: Sketch, random: Random): Sketch {
  for (;;) {
    let { ground, pieces } = sketch;
    if (pieces.length > 0 && random.percent(25)) {
      const moved = random.below(pieces.length);
      pieces = pieces.with(moved, place(ground, pieces[moved].symbol, random));
    } else {
      for (let strokes = random.between(1, 2); strokes > 0; strokes--)
        ground = paint(ground, anyCell(ground, random), random.pick('..#o'));
    }
    const varied = { ...sketch, ground, pieces };
    if (JSON.stringify(varied) !== JSON.stringify(sketch) && isWellLaid(varied)) return varied;
  }
}

/** Small, with a way to the gate and no blind stub of one cell. */
function isTidy(ground: Sketch['ground'], nuts: number): boolean {
  const cells = ground.flat();
  const open = cells.filter((symbol) => symbol !== '#').length;
  const fruit = cells.filter((symbol) => symbol === 'o').length;
  if (open < OPEN_CELLS.least || open > OPEN_CELLS.most) return false;
  if (fruit + nuts < FOOD.least || fruit + nuts > FOOD.most || ground[1][middleOf(ground)] === '#')
    return false;
  const exits = (x: number, y: number): number =>
    [ground[y][x - 1], ground[y][x + 1], ground[y - 1][x], ground[y + 1][x]].filter((each) => each !== '#')
      .length;
  return ground
    .slice(1, -2)
    .every((row, above) => row.every((symbol, x) => symbol === '#' || exits(x, above + 1) > 1));
}

function isWellLaid({ ideas, ground, pieces }: Sketch): boolean {
  const isInGap = ([x, y]: Point): boolean =>
    ground[y][x - 1] + ground[y][x + 1] === '##' || ground[y - 1][x] + ground[y + 1][x] === '##';
  return (
    // A lock or a door stands between two walls.
    pieces.every(
      ({ symbol, at }) => ground[at[1]][at[0]] === '.' && (!/[A-Z]/.test(symbol) || isInGap(at)),
    ) &&
    new Set(pieces.map(({ at }) => String(at))).size === pieces.length &&
    (!ideas.includes('bridge') || ground.flat().includes('~')) &&
    isTidy(ground, Number(ideas.includes('nut')))
  );
}

/** Walls that do not join the hedge are flower beds. */
function plantFlowers(ground: Sketch['ground']): string[][] {
  const cells = ground.map((row) => row.map((symbol) => (symbol === '#' ? '*' : symbol)));
  const grow = (x: number, y: number): void => {
    if (cells[y]?.[x] !== '*') return;
    cells[y][x] = '#';
    for (const step of [-1, 1]) {
      grow(x + step, y);
      grow(x, y + step);
    }
  };
  for (const y of [0, cells.length - 1]) for (const x of [0, cells[0].length - 1]) grow(x, y);
  return cells;
}

export function levelFrom({ ideas, ground, pieces }: Sketch): Level {
  const cells = plantFlowers(ground);
  cells[cells.length - 4][middleOf(ground)] = '@';
  for (const { symbol, at } of pieces) if (symbol !== 'w') cells[at[1]][at[0]] = symbol;
  const ends = pieces.filter(({ symbol }) => symbol === 'w').map(({ at }) => at);
  const lines = [
    'heading: up',
    'puzzle: yes',
    ...(ideas.includes('wrap') ? ['edges: deadly wrap deadly wrap'] : []),
    ...ends.map((end, index) => `warp: ${end} -> ${ends[1 - index]}`),
    ...cells.map((row) => row.join('')),
  ];
  return readText(lines.join('\n'))[0];
}
