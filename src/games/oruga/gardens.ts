import { Field, type Point } from '../../engine/field';

export const GARDENS = 16;
export const START: Point = [20, 11];
const WIDTH = 40;
const HEIGHT = 23;

type Row = readonly [left: number, top: number, right: number, bottom: number];

const BORDER: readonly Row[] = [
  [0, 0, WIDTH - 1, 0],
  [0, HEIGHT - 1, WIDTH - 1, HEIGHT - 1],
  [0, 0, 0, HEIGHT - 1],
  [WIDTH - 1, 0, WIDTH - 1, HEIGHT - 1],
];

/** Above, below, left and right of the start. Together they make a bed that is open at its corners. */
const INNER_WALLS: readonly Row[] = [
  [12, 5, 27, 5],
  [12, 17, 27, 17],
  [7, 6, 7, 16],
  [32, 6, 32, 16],
];

/** Garden `k`, counted from 0, has a wall for each bit that is set in `k`. */
export function plantGarden(k: number): Field {
  const field = new Field(WIDTH, HEIGHT);
  for (const [left, top, right, bottom] of [...BORDER, ...INNER_WALLS.filter((_, bit) => (k >> bit) & 1)]) {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) field.setTile(field.cell(x, y), 'flower');
    }
  }
  return field;
}
