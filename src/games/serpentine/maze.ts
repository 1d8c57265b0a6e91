import { opposite, STRAIGHT_DIRECTIONS, type StraightDirection, VECTORS } from '../../engine/direction';
import { type Cell, type Field, NOWHERE } from '../../engine/field';

export type Way = StraightDirection;

const FAR = 255;

/** A cell and the way it was entered, as one number. */
const arrival = (cell: Cell, way: Way): number => cell * 4 + (VECTORS[way].eighths >> 1);

/** The corridors of a field, with the distances along them. Each table is worked out once, when first needed. */
export class Maze {
  readonly cells: Cell[] = [];
  private readonly size: number;
  private readonly neighbours: Int16Array;
  private readonly onward: Way[][] = [];
  private readonly walks: Uint8Array[] = [];
  private readonly distances: Uint8Array[] = [];

  constructor(field: Field) {
    this.size = field.size;
    this.neighbours = new Int16Array(field.size * 4).fill(NOWHERE);
    for (let cell = 0; cell < field.size; cell++) if (field.tile(cell) === 'open') this.cells.push(cell);
    for (const cell of this.cells) {
      const ways = STRAIGHT_DIRECTIONS.filter((way) => field.tile(field.adjacent(cell, way)) === 'open');
      for (const way of ways) this.neighbours[arrival(cell, way)] = field.adjacent(cell, way);
      for (const heading of STRAIGHT_DIRECTIONS)
        this.onward[arrival(cell, heading)] = ways.filter((way) => way !== opposite(heading));
    }
    // So that copies of the world share it, and its digest leaves it out.
    Object.freeze(this);
  }

  /** The next cell that way, or `NOWHERE` at a wall. */
  next(cell: Cell, way: Way): Cell {
    return this.neighbours[arrival(cell, way)];
  }

  /** Every open way out of the cell. */
  waysFrom(cell: Cell): Way[] {
    return STRAIGHT_DIRECTIONS.filter((way) => this.next(cell, way) !== NOWHERE);
  }

  /** The open ways for a head that does not turn round. */
  waysOn(cell: Cell, heading: Way): readonly Way[] {
    return this.onward[arrival(cell, heading)];
  }

  /** The first cell with a choice of ways, for a head that leaves `cell` by `way`. */
  junctionAfter(cell: Cell, way: Way): Cell {
    let at = this.next(cell, way);
    for (let ways = this.waysOn(at, way); ways.length === 1 && at !== cell; ) {
      at = this.next(at, ways[0]);
      ways = this.waysOn(at, ways[0]);
    }
    return at;
  }

  /** Steps along the corridors. */
  distance(from: Cell, to: Cell): number {
    this.distances[from] ??= this.spread(STRAIGHT_DIRECTIONS.map((way) => arrival(from, way)));
    return this.distances[from][to];
  }

  /** Steps along the corridors for a head that cannot turn round. */
  walk(from: Cell, heading: Way, to: Cell): number {
    const start = arrival(from, heading);
    this.walks[start] ??= this.spread([start]);
    return this.walks[start][to];
  }

  private spread(queue: number[]): Uint8Array {
    const steps = new Uint8Array(this.size * 4).fill(FAR);
    const least = new Uint8Array(this.size).fill(FAR);
    for (const start of queue) steps[start] = 0;
    for (const at of queue) {
      const cell = at >> 2;
      least[cell] = Math.min(least[cell], steps[at]);
      for (const way of this.onward[at]) {
        const next = arrival(this.next(cell, way), way);
        if (steps[next] !== FAR) continue;
        steps[next] = steps[at] + 1;
        queue.push(next);
      }
    }
    return least;
  }
}

/** The first of the choices with the lowest cost. */
export function cheapest<T>(choices: readonly T[], cost: (choice: T) => number): T {
  let best = choices[0];
  let least = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const price = cost(choice);
    if (price >= least) continue;
    best = choice;
    least = price;
  }
  return best;
}
