import { DIRECTIONS, type Direction, opposite, vectorOf } from './direction';
import { type Cell, type Field, NOWHERE } from './field';

export type Team = 'player' | 'enemy';
/** What a snake's face and body show. */
export type Mood = 'calm' | 'dazed' | 'dead' | 'edible' | 'ghost' | 'hatchling';

/** A snake as an event names it. */
export interface SnakeInfo extends Readonly<Pick<Snake, 'id' | 'seat' | 'team' | 'mood' | 'head'>> {
  /** Only for a dead one, which the scene may no longer have. */
  readonly body?: Pick<Snake, 'heading' | 'movedAt' | 'vacated'> & { readonly cells: readonly Cell[] };
}

/** A body in a ring buffer with a count for each cell: a step costs the same at any length, and it may overlap itself. */
export class Snake {
  /** The seat whose commands steer it; null where the rules do. */
  seat: number | null = null;
  length = 0;
  /** Cells of growth not yet paid. */
  owed = 0;
  mood: Mood = 'calm';
  /** True while the rest of the body is still behind the gate that the tail stands in front of. */
  entering = false;
  /** The step in which it last moved. */
  movedAt = -1;
  /** The cell that the tail left in that move, or `NOWHERE` if it grew. */
  vacated: Cell = NOWHERE;
  private ring = new Int32Array(16);
  private headings = new Uint8Array(16);
  private front = 0;
  private readonly counts: Uint16Array;

  /** `cells` are head first. */
  constructor(
    readonly id: number,
    readonly team: Team,
    field: Field,
    cells: readonly Cell[],
    public heading: Direction,
  ) {
    this.counts = new Uint16Array(field.size);
    let entered = heading;
    const ways = cells.map((cell, index) => {
      const behind = cells[index + 1];
      if (behind !== undefined)
        entered = DIRECTIONS.find((way) => field.next(behind, way) === cell) ?? entered;
      return entered;
    });
    for (let index = cells.length - 1; index >= 0; index--) this.push(cells[index], ways[index]);
  }

  /** The dead snake that an event tells of. */
  static from({ id, seat, team, mood, body }: SnakeInfo, field: Field): Snake | null {
    if (!body) return null;
    const { cells, heading, movedAt, vacated } = body;
    const snake = new Snake(id, team, field, vacated === NOWHERE ? cells : [...cells, vacated], heading);
    snake.cut(snake.length - cells.length);
    return Object.assign(snake, { seat, mood, movedAt });
  }

  get head(): Cell {
    return this.ring[this.front];
  }

  get tail(): Cell {
    return this.at(this.length - 1);
  }

  /** The cell `index` places behind the head. */
  at(index: number): Cell {
    return this.ring[(this.front - index) & (this.ring.length - 1)];
  }

  /** The way the head was going when it entered the cell `index` places behind it. */
  headingAt(index: number): Direction {
    return DIRECTIONS[this.headings[(this.front - index) & (this.ring.length - 1)]];
  }

  covers(cell: Cell): boolean {
    return this.counts[cell] > 0;
  }

  /** How many sections lie on the cell. */
  count(cell: Cell): number {
    return this.counts[cell];
  }

  cells(): Cell[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  info(): SnakeInfo {
    const { id, seat, team, mood, head, heading, movedAt, vacated } = this;
    const info = { id, seat, team, mood, head };
    return mood === 'dead' ? { ...info, body: { cells: this.cells(), heading, movedAt, vacated } } : info;
  }

  /** Copies the cells into `words`, tail first. */
  writeCells(words: Uint16Array, from: number): void {
    const { ring, length } = this;
    const last = this.front - length + 1;
    for (let index = 0; index < length; index++)
      words[from + index] = ring[(last + index) & (ring.length - 1)];
  }

  /** Lies down on cells that this snake once wrote. The headings of its sections are not put back. */
  readCells(words: Uint16Array, from: number, to: number): void {
    const { counts } = this;
    for (let index = 0; index < this.length; index++) counts[this.at(index)] = 0;
    this.length = 0;
    while (this.ring.length < to - from) this.enlarge();
    const { ring } = this;
    for (let at = from; at < to; at++) {
      ring[at - from] = words[at];
      counts[words[at]]++;
    }
    this.length = to - from;
    this.front = this.length - 1;
  }

  /** Moves the head to `cell`. The tail follows unless growth is owed. */
  advance(cell: Cell, step: number): void {
    this.push(cell, this.heading);
    this.movedAt = step;
    if (this.owed > 0) {
      this.owed--;
      this.vacated = NOWHERE;
    } else {
      this.entering = false;
      this.vacated = this.pop();
    }
  }

  /** Takes up to `count` sections off the tail, and returns their cells, last first. */
  cut(count: number): Cell[] {
    const lost: Cell[] = [];
    while (lost.length < count && this.length > 0) lost.push(this.pop());
    if (lost.length > 0) this.vacated = lost[lost.length - 1];
    return lost;
  }

  /** Takes the head back onto the neck, which makes it a section shorter. */
  retreat(): void {
    this.counts[this.head]--;
    this.front = (this.front - 1) & (this.ring.length - 1);
    this.length--;
    this.standStill();
  }

  /** Head and tail change places. */
  reverse(): void {
    const ways = this.cells().map((_, index) => opposite(this.headingAt(Math.max(0, index - 1))));
    for (const [index, cell] of this.cut(this.length).reverse().entries()) this.push(cell, ways[index]);
    this.standStill();
  }

  private standStill(): void {
    this.heading = this.headingAt(0);
    this.movedAt = -1;
    this.vacated = NOWHERE;
  }

  private pop(): Cell {
    const cell = this.tail;
    this.counts[cell]--;
    this.length--;
    return cell;
  }

  private push(cell: Cell, heading: Direction): void {
    if (this.length === this.ring.length) this.enlarge();
    this.front = (this.front + 1) & (this.ring.length - 1);
    this.ring[this.front] = cell;
    this.headings[this.front] = vectorOf(heading).eighths;
    this.counts[cell]++;
    this.length++;
  }

  private enlarge(): void {
    const ring = new Int32Array(this.ring.length * 2);
    const headings = new Uint8Array(ring.length);
    for (let index = 0; index < this.length; index++) {
      ring[this.length - 1 - index] = this.at(index);
      headings[this.length - 1 - index] = vectorOf(this.headingAt(index)).eighths;
    }
    this.ring = ring;
    this.headings = headings;
    this.front = this.length - 1;
  }
}
