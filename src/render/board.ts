import { DIRECTIONS, type Direction, VECTORS } from '../engine/direction';
import { type Cell, type EdgeKind, type Field, SIDES, type Tile } from '../engine/field';
import { type Area, intersect } from './camera';

/** Steps across and down the screen, by eighths of a turn from the top. */
export const ACROSS = DIRECTIONS.map((direction) => VECTORS[direction].dx);
export const DOWN = DIRECTIONS.map((direction) => VECTORS[direction].dy);

/** How far from the field the things along its edges stand: the middle of the band. */
const POST_DISTANCE = 0.375;

/** No snake gets past one of these on the rim, so the edge behind it is not shown. */
const CLOSES_EDGE: readonly (Tile | undefined)[] = ['wall', 'gate', 'exit'];

/** A place in the band, beside a cell of the rim. */
export interface Post {
  readonly x: number;
  readonly y: number;
  readonly kind: EdgeKind;
  /** The way out of the field, in eighths. */
  readonly outward: number;
}

/** All of a field that no step changes. */
export function layoutOf({ width, height, edges, warps }: Field): string {
  return JSON.stringify([width, height, edges, warps]);
}

/** A field as it lies on the screen, measured in cells from its top left corner. */
export class Board {
  readonly columns: number;
  readonly rows: number;
  readonly area: Area;
  readonly layout: string;
  /** Rises whenever `follow` finds other tiles. */
  revision = 0;
  private fieldRevision = -1;
  private readonly tiles: Tile[] = [];

  constructor(
    public field: Field,
    readonly turned: boolean,
    /** False for a field that is walled in all round, whose edges are not shown. */
    readonly hasBand: boolean,
  ) {
    this.columns = turned ? field.height : field.width;
    this.rows = turned ? field.width : field.height;
    this.area = { left: 0, top: 0, right: this.columns, bottom: this.rows };
    this.layout = layoutOf(field);
  }

  /** Takes up a field of the same layout, which may be a copy of the last, and tells whether any tile has changed. */
  follow(field: Field): boolean {
    if (field === this.field && field.revision === this.fieldRevision) return false;
    const before = this.revision;
    this.field = field;
    this.fieldRevision = field.revision;
    for (let cell = 0; cell < field.size; cell++) {
      if (this.tiles[cell] !== field.tile(cell)) this.revision = before + 1;
      this.tiles[cell] = field.tile(cell);
    }
    return this.revision > before;
  }

  /** The middle of the cell. */
  x(cell: Cell): number {
    return this.turned ? this.columns - 0.5 - this.field.y(cell) : this.field.x(cell) + 0.5;
  }

  y(cell: Cell): number {
    return (this.turned ? this.field.x(cell) : this.field.y(cell)) + 0.5;
  }

  eighths(direction: Direction): number {
    return (VECTORS[direction].eighths + (this.turned ? 2 : 0)) & 7;
  }

  cellAt(column: number, row: number): Cell {
    return this.turned ? this.field.cell(row, this.columns - 1 - column) : this.field.cell(column, row);
  }

  /** The cells of the field that lie in an area of whole cells. */
  *cellsIn(area: Area): Generator<Cell> {
    const { left, top, right, bottom } = intersect(area, this.area);
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) yield this.cellAt(column, row);
  }

  /** Undefined off the field. */
  tileAt(column: number, row: number): Tile | undefined {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return undefined;
    return this.field.tile(this.cellAt(column, row));
  }

  /** The edge that lies that many eighths round the screen. */
  edge(outward: number): EdgeKind {
    return this.field.edges[SIDES[(outward / 2 + (this.turned ? 3 : 0)) & 3]];
  }

  /** The way off the field from a cell of its rim, in eighths; upwards from any other. */
  outward(cell: Cell): number {
    const y = this.y(cell);
    if (y > this.rows - 1) return 4;
    if (y < 1) return 0;
    return this.x(cell) < 1 ? 6 : this.x(cell) > this.columns - 1 ? 2 : 0;
  }

  /** Every place where a snake can meet an edge. */
  posts(): Post[] {
    const posts: Post[] = [];
    if (!this.hasBand) return posts;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const isInside = row > 0 && row < this.rows - 1 && column > 0 && column < this.columns - 1;
        if (isInside || CLOSES_EDGE.includes(this.tileAt(column, row))) continue;
        for (let outward = 0; outward < 8; outward += 2) {
          if (this.tileAt(column + ACROSS[outward], row + DOWN[outward])) continue;
          const x = column + 0.5 + ACROSS[outward] * (0.5 + POST_DISTANCE);
          const y = row + 0.5 + DOWN[outward] * (0.5 + POST_DISTANCE);
          posts.push({ x, y, outward, kind: this.edge(outward) });
        }
      }
    }
    return posts;
  }

  /** The corners of the band at which two deadly edges meet, unless a hedge stands there. */
  deadlyCorners(): Post[] {
    const corners = this.hasBand ? [1, 3, 5, 7] : [];
    return corners
      .filter((outward) => this.edge(outward - 1) === 'deadly' && this.edge(outward + 1) === 'deadly')
      .filter((outward) => {
        const [column, row] = [
          ACROSS[outward] > 0 ? this.columns - 1 : 0,
          DOWN[outward] > 0 ? this.rows - 1 : 0,
        ];
        return this.tileAt(column, row) !== 'wall';
      })
      .map((outward) => ({
        x: this.columns / 2 + ACROSS[outward] * (this.columns / 2 + POST_DISTANCE * 0.8),
        y: this.rows / 2 + DOWN[outward] * (this.rows / 2 + POST_DISTANCE * 0.8),
        kind: 'deadly',
        outward,
      }));
  }

  /** The cells of everything that stands on the ground, hedges apart. */
  standing(): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.field.size; cell++) {
      const tile = this.field.tile(cell);
      if (tile !== 'open' && tile !== 'wall') cells.push(cell);
    }
    return cells;
  }
}
