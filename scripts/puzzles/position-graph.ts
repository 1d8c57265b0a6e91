import type { Scene } from '../../src/engine/scene';
import type { Position } from '../../src/games/journey/search/positions';
import { Sandbox } from '../../src/games/journey/search/sandbox';

/** Every position that a puzzle can reach, numbered breadth first from the start, which is 0. */
export interface PositionGraph {
  /** By position: where its moves lead. A win leads nowhere. */
  readonly next: readonly (readonly Position[])[];
  readonly foodLeft: readonly number[];
  readonly wins: ReadonlySet<Position>;
  /** The steps of a shortest solution, if there is one. */
  readonly par: number | null;
}

/**
 * Tries every move, with no estimate, so it is a check on the solver. Null if there are more positions than `most`.
 * With `untilWon` it stops at the first win, and only the par is whole.
 */
export function explore(
  scene: Readonly<Scene>,
  { most = 2_000_000, untilWon = false } = {},
): PositionGraph | null {
  const sandbox = new Sandbox(scene);
  const { world, garden, positions } = sandbox;
  const next: Position[][] = [];
  const [steps, foodLeft] = [[0], [world.foodLeft as number]];
  const wins = new Set<Position>();
  for (let from = positions.save(); from < positions.size && !(untilWon && wins.size > 0); from++) {
    if (positions.size > most) return null;
    const targets: Position[] = [];
    next.push(targets);
    if (wins.has(from)) continue;
    sandbox.tryMoves(from, (_way, position) => {
      targets.push(position);
      if (position < steps.length) return;
      steps.push(steps[from] + 1);
      foodLeft.push(world.foodLeft as number);
      if (garden.isWon) wins.add(position);
    });
  }
  const [first] = wins;
  return { next, foodLeft, wins, par: steps[first] ?? null };
}
