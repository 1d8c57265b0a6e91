import type { StraightDirection } from '../../engine/direction';
import type { Pilot } from '../../engine/game';
import { playerOf, type Scene } from '../../engine/scene';
import { findRun } from './search/beam';
import { wins } from './search/sandbox';
import { finish, LIMITS, solve } from './search/solver';
import { shippedRun } from './shipped-runs';

const BEAM = { width: 200, quickTurns: Infinity, mostSteps: 1000 };
const PUZZLE_LIMITS = { ...LIMITS, states: 100_000 };

function plan(scene: Readonly<Scene>): StraightDirection[] {
  const rest = shippedRun(scene.level).slice(scene.step);
  if (wins(scene, rest)) return rest;
  const solution = scene.isTurnBased ? finish(solve(scene, PUZZLE_LIMITS)) : null;
  if (solution?.outcome === 'solved') return solution.moves;
  return solution?.outcome === 'no-solution' ? [] : (findRun(scene, BEAM) ?? []);
}

/** Follows the shipped run where that wins, and otherwise searches. If it finds no way it goes straight on. */
export function createPilot(): Pilot {
  let moves: StraightDirection[] | null = null;
  let expected = '';
  return (scene) => {
    const { head } = playerOf(scene);
    if (!moves || (expected && expected !== `${scene.step} ${head}`)) moves = plan(scene);
    const way = moves.shift() ?? null;
    expected = way ? `${scene.step + 1} ${scene.field.next(head, way)}` : '';
    return way;
  };
}
