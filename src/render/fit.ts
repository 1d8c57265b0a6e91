import type { Field } from '../engine/field';
import { clamp } from './maths';

/** How a field sits on the screen. Lengths are CSS pixels. */
export interface Fit {
  /** Drawn a quarter turn clockwise. */
  readonly turned: boolean;
  readonly cellSize: number;
  /** The band round the field in which its edges are drawn. */
  readonly margin: number;
  readonly width: number;
  readonly height: number;
  /** Only a part of the field shows, round the player's head. */
  readonly isClose?: boolean;
}

const TURN_GAIN = 1.25;
/** In cells: the band that shows what a field's edges do. */
export const EDGE_MARGIN = 0.7;
/** In CSS pixels. Cells under `tiny` get a close view, and those under `small` are offered one. */
const CELL_SIZES = { tiny: 12, playable: 15, small: 16, close: 24 };

/** In cells. A field that is walled in all round needs no band to show what its edges do. */
function marginOf(field: Field): number {
  for (let cell = 0; cell < field.size; cell++) {
    const [x, y] = field.point(cell);
    const onRim = x === 0 || y === 0 || x === field.width - 1 || y === field.height - 1;
    if (onRim && field.tile(cell) === 'open') return EDGE_MARGIN;
  }
  return 0.25;
}

/** As large as the space allows, and turned where that makes the cells at least a quarter larger. */
export function fitField(field: Field, width: number, height: number, { mayTurn } = { mayTurn: true }): Fit {
  const margin = marginOf(field);
  const columns = field.width + 2 * margin;
  const rows = field.height + 2 * margin;
  const upright = Math.min(width / columns, height / rows);
  const sideways = Math.min(width / rows, height / columns);
  const turned = mayTurn && sideways >= upright * TURN_GAIN;
  const cellSize = Math.max(0.25, turned ? sideways : upright);
  return {
    turned,
    cellSize,
    margin: margin * cellSize,
    width: Math.floor((turned ? rows : columns) * cellSize),
    height: Math.floor((turned ? columns : rows) * cellSize),
  };
}

export function hasSmallCells({ cellSize }: Fit): boolean {
  return cellSize < CELL_SIZES.small;
}

export function hasTinyCells({ cellSize }: Fit): boolean {
  return cellSize < CELL_SIZES.tiny;
}

/**
 * The same field with bigger cells, of which as much shows as the space allows. Unless the player has asked for a close
 * view, they are as big as keeps it whole one way, so that the view moves only the other way.
 */
export function fitCloser(whole: Fit, width: number, height: number, { isAsked } = { isAsked: false }): Fit {
  const { playable, close } = CELL_SIZES;
  const filling = whole.cellSize * Math.max(width / (whole.width + 1), height / (whole.height + 1));
  const cellSize = isAsked ? close : clamp(filling, playable, close);
  const zoom = cellSize / whole.cellSize;
  return {
    turned: whole.turned,
    cellSize,
    margin: whole.margin * zoom,
    width: Math.floor(Math.min(width, whole.width * zoom)),
    height: Math.floor(Math.min(height, whole.height * zoom)),
    isClose: true,
  };
}
