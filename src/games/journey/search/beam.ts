import type { StraightDirection } from '../../../engine/direction';
import { playerOf, type Scene } from '../../../engine/scene';
import { FAR } from './distances';
import { createEstimate } from './estimate';
import type { Position } from './positions';
import { Sandbox } from './sandbox';

export interface BeamOptions {
  /** How many runs are carried from one step to the next. */
  readonly width: number;
  /** How often a turn may follow a turn at once. */
  readonly quickTurns: number;
  readonly mostSteps: number;
}

interface Runner {
  readonly position: Position;
  readonly parent: Runner | null;
  readonly way: StraightDirection;
  readonly turned: boolean;
  readonly quickTurns: number;
  readonly turns: number;
  readonly place: number;
  cost: number;
}

/** In steps. Of two runs as long, the calmer is better. */
const TURN_COST = 0.02;
const QUICK_TURN_COST = 0.7;
/** Runs that stand where better ones do are put back by this much for each, which keeps the beam spread out. */
const CROWDING_COST = 2;

/** The estimate keeps a table of distances for each. */
const MOST_ITEMS = 500;

/** A short run, for gardens too large to solve exactly. Null does not prove that there is none. */
export function findRun(scene: Readonly<Scene>, options: BeamOptions): StraightDirection[] | null {
  if (scene.items.length > MOST_ITEMS) return null;
  const sandbox = new Sandbox(scene);
  const { world, garden, positions } = sandbox;
  const estimate = createEstimate(world);
  const start = {
    position: positions.save(),
    parent: null,
    way: playerOf(world).heading as StraightDirection,
  };
  let beam: Runner[] = [{ ...start, turned: false, quickTurns: 0, turns: 0, place: 0, cost: 0 }];
  // A position that was kept at an earlier step is no news, so the beam cannot circle.
  const kept = new Set<number>();
  const keyOf = ({ position, turned }: Runner): number => position * 2 + Number(turned);

  for (let steps = 1; steps <= options.mostSteps && beam.length > 0; steps++) {
    const next = new Map<number, Runner>();
    const winners: Runner[] = [];
    for (const parent of beam) {
      sandbox.tryMoves(parent.position, (way, position) => {
        const turned = way !== parent.way;
        const quickTurns = parent.quickTurns + Number(turned && parent.turned);
        if (quickTurns > options.quickTurns) return;
        const turns = parent.turns + Number(turned);
        const left = estimate(positions.layout);
        if (left >= FAR) return;
        const cost = left + turns * TURN_COST + quickTurns * QUICK_TURN_COST;
        const place = playerOf(world).head * 256 + way.charCodeAt(0);
        const runner = { position, parent, way, turned, quickTurns, turns, place, cost };
        const key = keyOf(runner);
        if (garden.isWon) winners.push(runner);
        else if (!kept.has(key) && cost < (next.get(key)?.cost ?? Infinity)) next.set(key, runner);
      });
    }
    if (winners.length > 0) return movesTo(winners.sort(byCost)[0]);
    beam = spreadOut([...next.values()]).slice(0, options.width);
    for (const runner of beam) kept.add(keyOf(runner));
  }
  return null;
}

function movesTo(runner: Runner): StraightDirection[] {
  const moves: StraightDirection[] = [];
  for (let at = runner; at.parent; at = at.parent) moves.push(at.way);
  return moves.reverse();
}

function byCost(one: Runner, other: Runner): number {
  return one.cost - other.cost;
}

function spreadOut(runners: Runner[]): Runner[] {
  const crowds = new Map<number, number>();
  for (const runner of runners.sort(byCost)) {
    const crowd = crowds.get(runner.place) ?? 0;
    crowds.set(runner.place, crowd + 1);
    runner.cost += crowd * CROWDING_COST;
  }
  return runners.sort(byCost);
}
