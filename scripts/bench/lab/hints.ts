import { STRAIGHT_DIRECTIONS } from '../../../src/engine/direction';
import { parseSetup } from '../../../src/engine/parse-setup';
import { Random } from '../../../src/engine/random';
import { RecordedGame } from '../../../src/engine/recorded-game';
import { game } from '../../../src/games/journey/game';
import type { JourneyWorld } from '../../../src/games/journey/rules';
import { findHint } from '../../../src/games/journey/search/hint';
import { finish } from '../../../src/games/journey/search/solver';

/** A puzzle, and how many seeded presses a player has strayed by. */
export interface HintCase {
  readonly level?: number;
  readonly puzzleDate?: string;
  readonly presses: number;
}

/** Milliseconds for the hint. */
export function timeHint({ presses, ...puzzle }: HintCase): number {
  const run = new RecordedGame(game, parseSetup(game, { seed: 0, ...puzzle }));
  const random = new Random(presses);
  for (let press = 0; press < presses; press++) run.step(random.pick(STRAIGHT_DIRECTIONS));
  if (run.world.phase === 'won') return 0;
  const began = performance.now();
  const { outcome } = finish(findHint(run.world as JourneyWorld));
  if (outcome !== 'move' && outcome !== 'undo') throw new Error(`${JSON.stringify(puzzle)}: ${outcome}`);
  return performance.now() - began;
}
