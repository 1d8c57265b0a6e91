import type { Direction } from '../direction';
import { type Cell, type Field, TILES, type Tile } from '../field';

const POINTS: Partial<Record<Tile, Direction>> = {
  'arrow-up': 'up',
  'arrow-right': 'right',
  'arrow-down': 'down',
  'arrow-left': 'left',
};

const POINTS_BY_NUMBER = TILES.map((tile) => POINTS[tile] ?? null);

/** A head or a crate enters an arrow's cell only the way that it points. */
export function isAgainstArrow(field: Field, cell: Cell, heading: Direction): boolean {
  return (POINTS_BY_NUMBER[field.tileNumber(cell)] ?? heading) !== heading;
}
