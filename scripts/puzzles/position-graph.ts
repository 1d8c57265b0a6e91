import type { Scene } from '../../src/engine/scene';
import type { Position } from '../../src/games/journey/search/positions';
import { Sandbox } from '../../src/games/journey/search/sandbox';

/** A puzzle's positions, numbered as they are found. The start is 0. */
export interface GrowingGraph {
  /** Where its moves lead. A win leads nowhere. */
  movesFrom(position: Position): readonly Position[];
  readonly foodLeft: readonly number[];
  readonly wins: ReadonlySet<Position>;
}

/** Every position that a puzzle can reach, numbered breadth first. */
export interface PositionGraph extends GrowingGraph {
  readonly next: readonly (readonly Position[])[];
  /** The steps of a shortest solution, if there is one. */
  readonly par: number | null;
}

/** It tries a position's moves when they are first asked for. */
export function growGraph(scene: Readonly<Scene>): GrowingGraph {
  const sandbox = new Sandbox(scene);
  const { world, garden, positions } = sandbox;
  positions.save();
  const known: (Position[] | null)[] = [null];
  const foodLeft = [world.foodLeft as number];
  const wins = new Set<Position>();
  function tryMoves(from: Position): Position[] {
    const targets: Position[] = [];
    sandbox.tryMoves(from, (_way, position) => {
      targets.push(position);
      if (position < known.length) return;
      known.push(garden.isWon ? [] : null);
      foodLeft.push(world.foodLeft as number);
      if (garden.isWon) wins.add(position);
    });
    known[from] = targets;
    return targets;
  }
  return { movesFrom: (from) => known[from] ?? tryMoves(from), foodLeft, wins };
}

/**
 * Tries every move, with no estimate, so it is a check on the solver. Null if there are more positions than `most`.
 * With `untilWon` it stops at the first win, and only the par is whole.
 */
export function explore(
  scene: Readonly<Scene>,
  { most = 2_000_000, untilWon = false } = {},
): PositionGraph | null {
  const graph = growGraph(scene);
  const next: (readonly Position[])[] = [];
  const steps = [0];
  for (let from = 0; from < steps.length && !(untilWon && graph.wins.size > 0); from++) {
    if (steps.length > most) return null;
    next.push(graph.movesFrom(from));
    while (steps.length < graph.foodLeft.length) steps.push(steps[from] + 1);
  }
  const [first] = graph.wins;
  return { ...graph, next, par: steps[first] ?? null };
}
