import type { Tile } from '../../engine/field';
import { grow, intersect } from '../camera';
import { darken, isDark, lighten, mix } from '../colour';
import { noise } from '../maths';
import type { GroundPatch } from '../theme';

/** Fills the joined shape, `inset` from the cells' sides and moved down by `drop`. */
type Coat = (colour: string, inset: number, drop?: number) => void;

/** The cells of the patch with one of the tiles, and a way to paint them as one shape with round corners. */
function join(
  context: CanvasRenderingContext2D,
  { board, cells }: GroundPatch,
  tiles: readonly (Tile | undefined)[],
  radius: number,
): { places: [column: number, row: number][]; coat: Coat } {
  const has = (column: number, row: number): boolean => tiles.includes(board.tileAt(column, row));
  const places: [number, number][] = [];
  const { left, top, right, bottom } = intersect(cells, grow(board.area, 1));
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++) if (has(column, row)) places.push([column, row]);
  const coat: Coat = (colour, inset, drop = 0) => {
    context.fillStyle = colour;
    context.beginPath();
    for (const [x, y] of places) {
      const add = (width: number, height: number): void =>
        context.roundRect(x + inset, y + inset + drop, width - 2 * inset, height - 2 * inset, radius - inset);
      const [across, down] = [has(x + 1, y) ? 2 : 1, has(x, y + 1) ? 2 : 1];
      add(across, 1);
      add(across === 2 && has(x + 1, y + 1) ? 2 : 1, down);
    }
    context.fill();
  };
  return { places, coat };
}

export function paintPonds(context: CanvasRenderingContext2D, patch: GroundPatch): void {
  const { background } = patch.palette;
  const isMono = patch.appearance.theme === 'mono';
  const water = isMono ? '#6e6e6e' : isDark(background) ? '#2f7cc0' : '#4db4ec';
  const { coat } = join(context, patch, ['water', 'bridge'], 0.36);
  coat(mix(background, isMono ? water : '#f6e2b0', 0.6), -0.07);
  coat(darken(water, 0.45), 0.01);
  coat(darken(water, 0.16), 0.06);
  coat(water, 0.12, 0.05);
}

/** Walls of brick, three courses to a cell, or of stone, two. */
export function paintMasonry(context: CanvasRenderingContext2D, patch: GroundPatch): void {
  const { wall } = patch.palette;
  // The wall of a walled field runs on to the edge of the picture.
  const { places, coat } = join(context, patch, patch.board.hasBand ? ['wall'] : ['wall', undefined], 0.18);
  coat('#0000002a', 0, 0.14);
  coat(darken(wall, 0.58), -0.02);
  coat(darken(wall, 0.3), 0.04);
  const courses = patch.look.masonry === 'brick' ? 3 : 2;
  const height = 0.96 / courses;
  for (const [x, y] of places) {
    for (let course = 0; course < courses; course++) {
      const split = (course + y * courses) & 1 ? 0.36 : 0.62;
      for (const [from, to] of [
        [0.02, split],
        [split, 0.98],
      ]) {
        const shade = noise(x * 7 + y * 997, course * 2 + Number(from === split));
        context.fillStyle = lighten(wall, shade * 0.28);
        context.beginPath();
        context.roundRect(
          x + from + 0.025,
          y + 0.04 + course * height,
          to - from - 0.05,
          height - 0.05,
          height / 4,
        );
        context.fill();
      }
    }
  }
}
