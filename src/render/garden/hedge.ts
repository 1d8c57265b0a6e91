import { grow, intersect } from '../camera';
import { darken, lighten } from '../colour';
import { noise, TURN } from '../maths';
import { stamp } from '../sheet';
import type { GroundPatch } from '../theme';

const BLOSSOM_SHARE = 0.22;
/** With smaller cells, leaves and blossom cannot be made out. */
const LEAFY_PIXELS_PER_CELL = 5;
/** A single path of thousands of shapes is slow to fill. */
const TUFTS_PER_PATH = 600;
/** Neighbours to the right and below, so that each pair is joined once. */
const JOINS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** By place, so that a hedge stays as it is when another is planted. */
function seedOf(x: number, y: number): number {
  return x * 2 + y * 2048;
}

/** Paints the walls as one growth: the same row of leafy tufts several times over, from its shadow up to its sunlit top. */
export function paintHedges(context: CanvasRenderingContext2D, patch: GroundPatch): void {
  const { board, palette, sheet, tiny, look, pixelsPerCell } = patch;
  const isHedge = (column: number, row: number): boolean => {
    const inColumn = Math.max(0, Math.min(board.columns - 1, column));
    const inRow = Math.max(0, Math.min(board.rows - 1, row));
    return board.tileAt(inColumn, inRow) === 'wall';
  };
  const tufts: [x: number, y: number][] = [];
  const cells: [x: number, y: number][] = [];
  // A hedge on the rim runs on under the band, so only a walled field needs the cells beyond it.
  const beyond = board.hasBand ? 0 : 1;
  const { left, top, right, bottom } = intersect(patch.cells, grow(board.area, beyond));
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      if (!isHedge(column, row)) continue;
      cells.push([column + 0.5, row + 0.5]);
      tufts.push([column + 0.5, row + 0.5]);
      for (const [dx, dy] of JOINS) {
        if (!isHedge(column + dx, row + dy) || !(beyond || board.tileAt(column + dx, row + dy))) continue;
        const isInnerCorner = dx * dy !== 0 && isHedge(column + dx, row) !== isHedge(column, row + dy);
        if (!isInnerCorner) tufts.push([column + 0.5 + dx / 2, row + 0.5 + dy / 2]);
      }
    }
  }

  const coat = (colour: string, radius: number, dx: number, dy: number, scatter = 0): void => {
    context.fillStyle = colour;
    for (let first = 0; first < tufts.length; first += TUFTS_PER_PATH) {
      context.beginPath();
      for (const [x, y] of tufts.slice(first, first + TUFTS_PER_PATH)) {
        const seed = seedOf(x, y);
        const size = radius + noise(seed) * 0.05;
        const tuftX = x + dx + (noise(seed, 5) - 0.5) * scatter;
        const tuftY = y + dy + (noise(seed, 6) - 0.5) * scatter;
        context.moveTo(tuftX + size, tuftY);
        context.arc(tuftX, tuftY, size, 0, TURN);
      }
      context.fill();
    }
  };
  const { wall } = palette;
  coat('#0000002a', 0.5, 0.08, 0.16);
  coat(darken(wall, 0.58), 0.49 + tiny * 0.03, 0, 0);
  coat(darken(wall, 0.25), 0.43, 0, 0);
  coat(wall, 0.37, 0, -0.07);
  if (pixelsPerCell < LEAFY_PIXELS_PER_CELL) return;
  coat(lighten(wall, 0.1), 0.2, -0.03, -0.13, 0.2);
  for (const [x, y] of cells) {
    const seed = seedOf(x, y);
    stamp(context, sheet, 'hedge-leaves', [x, y - 0.05], 0.85, noise(seed, 1) * TURN);
    if (look.blossom && noise(seed, 2) < BLOSSOM_SHARE)
      stamp(
        context,
        sheet,
        'decor-daisy',
        [x + (noise(seed, 3) - 0.5) * 0.4, y - noise(seed, 4) * 0.25],
        1.1,
        seed,
      );
  }
  if (!sheet.frames.tree) return;
  for (const [x, y] of cells) {
    const [column, row] = [x - 0.5, y - 0.5];
    const neighbours = JOINS.flatMap(([dx, dy]) => [
      isHedge(column + dx, row + dy),
      isHedge(column - dx, row - dy),
    ]).filter(Boolean).length;
    // A lone cell is a tree, and so is every fifth of a thick hedge. A crown may only spread far over more hedge.
    if (neighbours > 0 && (neighbours < 5 || (column + 2 * row) % 5 !== 0)) continue;
    stamp(context, sheet, 'tree', [x, y], neighbours === 8 ? 2 : 1.35 + tiny * (neighbours > 0 ? 0.75 : 0.4));
  }
}
