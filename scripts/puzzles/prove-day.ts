import type { Level } from '../../src/engine/level';
import { type Analysis, analyse } from './analyse';
import { suits, WEEK } from './week';

/** As `analyse`, and a day's puzzle must also have a par and suit its weekday. */
export function proveDay(puzzle: Level): Analysis {
  const analysis = analyse(puzzle);
  const { difficulty, faults } = analysis;
  const isRight = suits(WEEK[(puzzle.number - 1) % WEEK.length], difficulty, puzzle.par ?? 0);
  const misfit = `par ${puzzle.par} at difficulty ${difficulty} does not suit its weekday`;
  return { ...analysis, faults: isRight ? faults : [...faults, misfit] };
}
