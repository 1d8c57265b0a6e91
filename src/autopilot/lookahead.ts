import { type Cell, NOWHERE } from '../engine/field';
import { playerOf, type Scene } from '../engine/scene';
import type { Body, Tour } from './tour';

/** A way to an item that keeps the tour whole. */
export interface Route {
  /** Last cell first, so that each step is popped off the end. */
  readonly cells: Cell[];
  /** How often the shortest way would have cut the tour, and had to be left. */
  readonly detours: number;
}

/** How many cells one lookahead may search. Past that it keeps to the tour, so no step takes long. */
const SEARCH_BUDGET = 12_000;

/**
 * Steps that a loop may stay cut off, for each root of the free cells. Skipping it saves its length once, and
 * costs a wait whenever food lands in it, which grows with the square of the time and falls with the room.
 */
const PATIENCE = 4;

/** Plays the way to the nearest item in advance, with the tail moving on behind, and leaves the tour as it was. */
export class Lookahead implements Body {
  head: Cell = NOWHERE;
  patience = 0;
  private now = 0;
  private searched = 0;
  /** The simulated step from which each cell is clear of the body. */
  private readonly clearAt: Int32Array;
  /** The cell that the tail leaves in each simulated step, by that step modulo the size of the field. */
  private readonly leftAt: Int32Array;
  private readonly loopsBefore: Int32Array;
  private readonly isGoal: Uint8Array;
  private readonly tourBefore: Int32Array;
  private readonly arrival: Int32Array;
  private readonly exposure: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly tour: Tour,
    private readonly mayCutLoops: boolean,
  ) {
    const size = tour.next.length;
    this.clearAt = new Int32Array(size);
    this.leftAt = new Int32Array(size);
    this.loopsBefore = new Int32Array(size);
    this.isGoal = new Uint8Array(size);
    this.tourBefore = new Int32Array(size);
    this.arrival = new Int32Array(size);
    this.exposure = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  clearIn(cell: Cell): number {
    return this.clearAt[cell] - this.now;
  }

  /** The route that begins with `first`, or with whatever is shortest. Null if it fails or takes over `limit` steps. */
  run(scene: Readonly<Scene>, limit: number, first?: Cell): Route | null {
    const { tour, clearAt, leftAt, isGoal } = this;
    const length = this.load(scene);
    this.tourBefore.set(tour.next);
    this.loopsBefore.set(tour.loops);
    if (first !== undefined && !tour.leadTo(this, first)) return null;

    const cells: Cell[] = [];
    let plan = first === undefined ? [] : [first];
    let detours = 0;
    do {
      if (plan.length === 0 && this.hasChoice() && this.searched < SEARCH_BUDGET) plan = this.shortestWay();
      const wanted = plan.pop();
      if (wanted !== undefined && !tour.leadTo(this, wanted)) {
        plan = [];
        detours++;
      }
      this.head = tour.next[this.head];
      clearAt[this.head] = ++this.now + length;
      const left = leftAt[this.now % leftAt.length];
      leftAt[(this.now + length) % leftAt.length] = this.head;
      if (tour.isLoopAcross(left) && this.clearIn(left) <= 0) tour.join(tour.partner[left]);
      cells.push(this.head);
    } while (!isGoal[this.head] && cells.length < limit);

    tour.next.set(this.tourBefore);
    tour.loops.set(this.loopsBefore);
    return isGoal[this.head] ? { cells: cells.reverse(), detours } : null;
  }

  /** Copies the scene, and returns the length that the snake is growing to. */
  load(scene: Readonly<Scene>): number {
    const snake = playerOf(scene);
    const length = snake.length + snake.owed;
    this.head = snake.head;
    this.now = 0;
    this.searched = 0;
    this.clearAt.fill(0);
    this.leftAt.fill(NOWHERE);
    for (let index = 0; index < snake.length; index++) {
      const cell = this.tour.placeOf(snake.at(index));
      this.clearAt[cell] = length - index;
      this.leftAt[(length - index) % this.leftAt.length] = cell;
    }
    this.patience =
      this.mayCutLoops && snake.owed === 0
        ? PATIENCE * Math.sqrt(Math.max(0, this.leftAt.length - length))
        : 0;
    this.isGoal.fill(0);
    for (const item of scene.items) this.isGoal[this.tour.placeOf(item.cell)] = 1;
    return length;
  }

  private hasChoice(): boolean {
    const partner = this.tour.partner[this.head];
    return partner !== NOWHERE && this.clearIn(partner) <= 0;
  }

  /**
   * Breadth first along both exits of each cell, last cell first. Of equally short ways it takes the one that
   * passes the fewest open exits: keeping close to walls and the body leaves the free ground in one piece.
   */
  private shortestWay(): Cell[] {
    const { tour, clearAt, arrival, exposure, cameFrom, queue, head } = this;
    arrival.fill(-1);
    arrival[head] = this.now;
    exposure[head] = 0;
    queue[0] = head;
    for (let read = 0, end = 1; read < end; read++, this.searched++) {
      const cell = queue[read];
      if (this.isGoal[cell]) return this.wayBackFrom(cell);
      const step = arrival[cell] + 1;
      const ahead = tour.next[cell];
      const aside = tour.otherExit(cell);
      const isAheadOpen = clearAt[ahead] <= step;
      const isSideOpen = aside !== NOWHERE && clearAt[aside] <= step;
      const cost = exposure[cell] + (isAheadOpen && isSideOpen ? 1 : 0);
      for (let side = isAheadOpen ? 0 : 1; side < (isSideOpen ? 2 : 1); side++) {
        const exit = side === 0 ? ahead : aside;
        if (arrival[exit] < 0) queue[end++] = exit;
        else if (arrival[exit] < step || exposure[exit] <= cost) continue;
        arrival[exit] = step;
        exposure[exit] = cost;
        cameFrom[exit] = cell;
      }
    }
    return [];
  }

  private wayBackFrom(goal: Cell): Cell[] {
    const way: Cell[] = [];
    for (let cell = goal; cell !== this.head; cell = this.cameFrom[cell]) way.push(cell);
    return way;
  }
}
