import type { StraightDirection } from '../../../engine/direction';
import type { Scene } from '../../../engine/scene';
import { FAR, firstWay } from './distances';
import { createLowerBound } from './lower-bound';
import type { Position } from './positions';
import { Sandbox } from './sandbox';

export interface Limits {
  readonly states: number;
  readonly bytes: number;
}

export const LIMITS: Limits = { states: 1_000_000, bytes: 96 * 2 ** 20 };
/** What a state takes besides its position: its entries in the solver's lists and its queue. */
const STATE_BYTES = 48;
const STATES_PER_REPORT = 2000;

export interface Progress {
  readonly states: number;
  /** How much of the nearer limit is used, from 0 to 1. */
  readonly share: number;
}

export type Solution =
  | { readonly outcome: 'solved'; readonly moves: StraightDirection[]; readonly states: number }
  | { readonly outcome: 'no-solution'; readonly states: number }
  | { readonly outcome: 'gave-up'; readonly limit: keyof Limits; readonly states: number };

/** Each `next()` works for some milliseconds. To cancel it, stop calling. */
export type Search<Answer> = Generator<Progress, Answer, void>;

export function finish<Answer>(search: Search<Answer>): Answer {
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

const NONE = -1;
/** In place of a position's steps: it has been looked at, or is not worth it. */
const CLOSED = -1;
/** Forced moves may go round for ever. */
const MOST_FORCED = 32;

/** A* over the positions of one garden. Most positions leave one move or none, so it keeps only those with a choice. */
export class Solver {
  readonly sandbox: Sandbox;
  private readonly lowerBound: () => number;
  /** By position: its open ways, the fewest steps known to reach it, and the choice before it on that run. */
  private readonly ways: number[] = [];
  private readonly steps: number[] = [];
  private readonly parents: Position[] = [];
  private readonly choices: StraightDirection[] = [];
  /** The positions to look at, by the least number of steps in which a run through them could win. */
  private queue: Position[][] = [];
  private least = 0;
  /** The position that the sandbox is in, if it was saved. */
  private current: Position = NONE;
  /** The end of the shortest win so far, which stands once no shorter one can be in the queue. */
  private goal: Position = NONE;
  private stepsToGoal = FAR;

  constructor(
    scene: Readonly<Scene>,
    private readonly limits: Limits = LIMITS,
  ) {
    this.sandbox = new Sandbox(scene);
    this.lowerBound = createLowerBound(this.sandbox);
  }

  /** It may be asked again after `no-solution`, and then skips all that it has found to lead nowhere. */
  *solveFrom(start: Position): Search<Solution> {
    const { sandbox, limits } = this;
    this.queue = [];
    this.least = 0;
    sandbox.positions.restore(start);
    this.add(NONE, 'up', 0, sandbox.openWays());
    for (;;) {
      this.expand(STATES_PER_REPORT);
      const states = sandbox.positions.size;
      if (this.least >= this.stepsToGoal) return { outcome: 'solved', moves: this.movesToGoal(), states };
      if (this.least >= this.queue.length) return { outcome: 'no-solution', states };
      if (states >= limits.states) return { outcome: 'gave-up', limit: 'states', states };
      if (this.bytes >= limits.bytes) return { outcome: 'gave-up', limit: 'bytes', states };
      yield { states, share: Math.max(states / limits.states, this.bytes / limits.bytes) };
    }
  }

  private get bytes(): number {
    const { positions } = this.sandbox;
    return positions.bytes + positions.size * STATE_BYTES;
  }

  private expand(count: number): void {
    const { steps, queue, limits } = this;
    const { positions } = this.sandbox;
    for (let looked = 0; looked < count && this.least < Math.min(queue.length, this.stepsToGoal); ) {
      if (positions.size >= limits.states || this.bytes >= limits.bytes) return;
      const position = queue[this.least].pop();
      if (position === undefined) this.least++;
      else if (steps[position] !== CLOSED) {
        const before = steps[position];
        steps[position] = CLOSED;
        for (let ways = this.ways[position]; ways !== 0; ways &= ways - 1)
          this.follow(position, firstWay(ways), before);
        looked++;
      }
    }
  }

  /** Makes the choice and the moves that it forces. */
  private follow(parent: Position, choice: StraightDirection, before: number): void {
    const { sandbox } = this;
    const { garden } = sandbox;
    if (this.current !== parent) sandbox.positions.restore(parent);
    this.current = NONE;
    garden.move(choice);
    for (let taken = 1; ; taken++) {
      const { isWon } = garden;
      const ways = isWon ? 0 : sandbox.openWays();
      if (ways === 0 && !isWon) return;
      if (isWon || (ways & (ways - 1)) !== 0 || taken === MOST_FORCED) {
        this.add(parent, choice, before + taken, ways);
        return;
      }
      garden.move(firstWay(ways));
    }
  }

  /** Queues the position that the sandbox is in, unless a run as short has reached it. */
  private add(parent: Position, choice: StraightDirection, taken: number, ways: number): void {
    const { steps, queue } = this;
    const position = this.sandbox.positions.save();
    this.current = position;
    if (position < steps.length && steps[position] <= taken) return;
    const left = this.lowerBound();
    steps[position] = left < FAR ? taken : CLOSED;
    this.ways[position] = ways;
    this.parents[position] = parent;
    this.choices[position] = choice;
    if (left >= FAR) return;
    if (taken < this.stepsToGoal && this.sandbox.garden.isWon) {
      this.goal = position;
      this.stepsToGoal = taken;
    }
    while (queue.length <= taken + left) queue.push([]);
    queue[taken + left].push(position);
  }

  private movesToGoal(): StraightDirection[] {
    const { sandbox, parents } = this;
    const forks = [this.goal];
    while (parents[forks[0]] !== NONE) forks.unshift(parents[forks[0]]);
    sandbox.positions.restore(forks[0]);
    const moves: StraightDirection[] = [];
    for (const fork of forks.slice(1)) {
      for (let way = this.choices[fork]; ; way = firstWay(sandbox.openWays())) {
        moves.push(way);
        sandbox.garden.move(way);
        if (sandbox.positions.save() === fork) break;
      }
    }
    return moves;
  }
}

/** A shortest way to win from where the scene stands. The scene is not changed. */
export function solve(scene: Readonly<Scene>, limits: Limits = LIMITS): Search<Solution> {
  const solver = new Solver(scene, limits);
  return solver.solveFrom(solver.sandbox.positions.save());
}
