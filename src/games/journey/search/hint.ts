import type { StraightDirection } from '../../../engine/direction';
import { type JourneyWorld, rules } from '../rules';
import { LIMITS, type Limits, type Search, Solver } from './solver';

export type Hint =
  /** `left` counts the moves of a shortest solution from here, this one among them. */
  | { readonly outcome: 'move'; readonly move: StraightDirection; readonly left: number }
  /** The fewest steps to take back for the puzzle to have a solution again. */
  | { readonly outcome: 'undo'; readonly steps: number }
  | { readonly outcome: 'no-solution' | 'gave-up' };

/** For a puzzle that is not yet won. The world is not changed: whoever shows the hint calls `run.markHinted()`. */
export function* findHint(world: JourneyWorld, limits: Limits = LIMITS): Search<Hint> {
  const solver = new Solver(rules.create(world.setup), limits);
  const { garden, positions } = solver.sandbox;
  const trail = [positions.save()];
  for (const heading of world.own.history.moves) {
    if (positions.bytes >= limits.bytes) return { outcome: 'gave-up' };
    garden.move(heading);
    trail.push(positions.save());
  }
  for (const [steps, position] of trail.reverse().entries()) {
    const solution = yield* solver.solveFrom(position);
    if (solution.outcome === 'gave-up') return { outcome: 'gave-up' };
    if (solution.outcome !== 'solved') continue;
    const { moves } = solution;
    return steps > 0 ? { outcome: 'undo', steps } : { outcome: 'move', move: moves[0], left: moves.length };
  }
  return { outcome: 'no-solution' };
}
