import { type Direction, vectorOf } from './direction';
import { OPEN_PIECE_TILES, SOLID_PIECE_TILES } from './pieces';

/** A cell is its place in reading order: `y * width + x`. */
export type Cell = number;
export const NOWHERE: Cell = -1;
export type Point = readonly [x: number, y: number];

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];
export const EDGE_KINDS = ['deadly', 'wrap', 'blockade'] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];
export type Edges = Readonly<Record<Side, EdgeKind>>;

export function allEdges(kind: EdgeKind): Edges {
  return { top: kind, right: kind, bottom: kind, left: kind };
}

/** Those before `wall` are open. A `marked` cell is about to close. A `gate` is a shut door in a wall, an `exit` an open one, a `stump` a rock that only dazes. */
export const TILES = [
  'open',
  'exit',
  'marked',
  ...OPEN_PIECE_TILES,
  'wall',
  'gate',
  'flower',
  'brick',
  'rock',
  'stump',
  'skin',
  ...SOLID_PIECE_TILES,
] as const;
export type Tile = (typeof TILES)[number];
const FIRST_SOLID = TILES.indexOf('wall');

/**
 * A square of ground, `from` its top left cell, that sends a head to `to`. Where `to` lies in another warp the
 * head comes out on that warp's far side. With `to` null it leads anywhere.
 */
export interface Warp {
  readonly from: Point;
  readonly size: number;
  readonly to: Point | null;
}

export function warpCells({ from: [x, y], size }: Warp): Point[] {
  return Array.from({ length: size * size }, (_, part) => [x + (part % size), y + Math.floor(part / size)]);
}

/** The ground as seen from one cell. The masks hold 1 or 0 for each cell of the field. */
export interface Reach {
  readonly reachable: Uint8Array;
  readonly reachableCount: number;
  /** Reachable cells that a snake can also leave again: no dead ends, warps or exits. */
  readonly fertile: Uint8Array;
  readonly fertileCells: readonly Cell[];
}

/** The ground: what stands on each cell, and where each step leads. */
export class Field {
  /** Rises with every change of a tile, so that whatever is derived from the ground knows when it is stale. */
  revision = 0;
  /** What `reachFrom` last found. It can depend on where the head was then, so a copy of the field keeps it. */
  lastReach: { revision: number; through: Tile | undefined; reach: Reach } | undefined = undefined;
  readonly size: number;
  private readonly tiles: Uint8Array;
  private readonly warpByCell = new Map<Cell, Warp>();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly edges: Edges = allEdges('deadly'),
    readonly warps: readonly Warp[] = [],
  ) {
    this.size = width * height;
    this.tiles = new Uint8Array(this.size);
    for (const warp of warps) {
      for (const point of warpCells(warp)) this.warpByCell.set(this.cell(...point), warp);
    }
  }

  cell(x: number, y: number): Cell {
    return y * this.width + x;
  }

  x(cell: Cell): number {
    return cell % this.width;
  }

  y(cell: Cell): number {
    return (cell / this.width) | 0;
  }

  point(cell: Cell): [x: number, y: number] {
    return [this.x(cell), this.y(cell)];
  }

  tile(cell: Cell): Tile {
    return TILES[this.tiles[cell]];
  }

  /** Its place in `TILES`. */
  tileNumber(cell: Cell): number {
    return this.tiles[cell];
  }

  setTile(cell: Cell, tile: Tile): void {
    this.tiles[cell] = TILES.indexOf(tile);
    this.revision++;
  }

  cellsWith(...tiles: Tile[]): Cell[] {
    const cells: Cell[] = [];
    const isWanted = new Uint8Array(TILES.length);
    for (const tile of tiles) isWanted[TILES.indexOf(tile)] = 1;
    for (let cell = 0; cell < this.size; cell++) if (isWanted[this.tiles[cell]]) cells.push(cell);
    return cells;
  }

  isSolid(cell: Cell): boolean {
    return this.tiles[cell] >= FIRST_SOLID;
  }

  warpAt(cell: Cell): Warp | undefined {
    return this.warps.length === 0 ? undefined : this.warpByCell.get(cell);
  }

  /** The next cell that way, round a wrapping edge; `NOWHERE` past any other edge. */
  adjacent(cell: Cell, direction: Direction): Cell {
    const { dx, dy } = vectorOf(direction);
    const { width, height, edges } = this;
    const row = (cell / width) | 0;
    let x = cell - row * width + dx;
    let y = row + dy;
    if (x < 0 || x === width) {
      if ((x < 0 ? edges.left : edges.right) !== 'wrap') return NOWHERE;
      x = (x + width) % width;
    }
    if (y < 0 || y === height) {
      if ((y < 0 ? edges.top : edges.bottom) !== 'wrap') return NOWHERE;
      y = (y + height) % height;
    }
    return y * width + x;
  }

  /** Where a head that steps that way lands: `adjacent`, then through a warp. One that leads anywhere is not followed. */
  next(cell: Cell, direction: Direction): Cell {
    const entered = this.adjacent(cell, direction);
    const to = this.warpAt(entered)?.to;
    if (!to) return entered;
    let landing = this.cell(to[0], to[1]);
    const twin = this.warpAt(landing);
    for (let crossed = 0; twin && crossed < twin.size && this.warpAt(landing) === twin; crossed++) {
      landing = this.adjacent(landing, direction);
    }
    return landing;
  }

  /** Steps between two cells for a piece that moves like a chess king, ignoring walls but using wrapping edges. */
  distance(from: Cell, to: Cell): number {
    const { edges } = this;
    const across = Math.abs(this.x(from) - this.x(to));
    const down = Math.abs(this.y(from) - this.y(to));
    return Math.max(
      edges.left === 'wrap' || edges.right === 'wrap' ? Math.min(across, this.width - across) : across,
      edges.top === 'wrap' || edges.bottom === 'wrap' ? Math.min(down, this.height - down) : down,
    );
  }

  /** The ground as text: `#` solid, `.` open. */
  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let row = '';
      for (let x = 0; x < this.width; x++) row += this.isSolid(this.cell(x, y)) ? '#' : '.';
      return row;
    });
  }
}
