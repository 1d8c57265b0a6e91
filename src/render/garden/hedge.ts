import { darken, lighten } from '../colour';
import { noise, TURN } from '../maths';
import type { Easel } from '../painter';
import { stamp } from '../sheet';

const BLOSSOM_SHARE = 0.22;
/** Neighbours to the right and below, so that each pair is joined once. */
const JOINS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** Paints the walls as one growth: the same row of leafy tufts several times over, from its shadow up to its sunlit top. */
export function paintHedges(context: CanvasRenderingContext2D, easel: Easel): void {
  const { board, palette, sheet, tiny, look } = easel;
  const isHedge = (column: number, row: number): boolean => {
    const inColumn = Math.max(0, Math.min(board.columns - 1, column));
    const inRow = Math.max(0, Math.min(board.rows - 1, row));
    return board.tileAt(inColumn, inRow) === 'wall';
  };
  const tufts: [x: number, y: number][] = [];
  const cells: [x: number, y: number][] = [];
  // A hedge on the rim runs on under the band, so only a walled field needs the cells beyond it.
  const beyond = board.hasBand ? 0 : 1;
  for (let row = -beyond; row < board.rows + beyond; row++) {
    for (let column = -beyond; column < board.columns + beyond; column++) {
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
    const path = new Path2D();
    for (const [index, [x, y]] of tufts.entries()) {
      const size = radius + noise(index) * 0.05;
      const tuftX = x + dx + (noise(index, 5) - 0.5) * scatter;
      const tuftY = y + dy + (noise(index, 6) - 0.5) * scatter;
      path.moveTo(tuftX + size, tuftY);
      path.arc(tuftX, tuftY, size, 0, TURN);
    }
    context.fillStyle = colour;
    context.fill(path);
  };
  const { wall } = palette;
  coat('#0000002a', 0.5, 0.08, 0.16);
  coat(darken(wall, 0.58), 0.49 + tiny * 0.03, 0, 0);
  coat(darken(wall, 0.25), 0.43, 0, 0);
  coat(wall, 0.37, 0, -0.07);
  coat(lighten(wall, 0.1), 0.2, -0.03, -0.13, 0.2);
  for (const [index, [x, y]] of cells.entries()) {
    stamp(context, sheet, 'hedge-leaves', [x, y - 0.05], 0.85, noise(index, 1) * TURN);
    if (look.blossom && noise(index, 2) < BLOSSOM_SHARE)
      stamp(
        context,
        sheet,
        'decor-daisy',
        [x + (noise(index, 3) - 0.5) * 0.4, y - noise(index, 4) * 0.25],
        1.1,
        index,
      );
  }
}
