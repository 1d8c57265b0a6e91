import type { Position } from '../../src/games/journey/search/positions';
import type { PositionGraph } from './position-graph';

/** The wanderer makes no move after which it could not take this many more. */
const STEPS_SEEN = 2;
const SWEEPS_PER_CHECK = 8;
const TOLERANCE = 0.0005;

/**
 * How hard a puzzle is to stumble through. A wanderer moves at random, sees a dead end two steps ahead, and starts again
 * as soon as the puzzle cannot be won. The difficulty is log2 of its expected steps over par, to a tenth. So length alone
 * counts for nothing, and a point more means twice the traps or half the ways through. Worked out, not sampled.
 */
export function difficultyOf(graph: PositionGraph): number {
  if (graph.par === null) return Infinity;
  return Math.round(10 * Math.log2(expectedSteps(graph) / graph.par)) / 10;
}

/** Marks the positions from which the puzzle can be won. */
function findWinnable({ next, wins }: PositionGraph): Uint8Array {
  const winnable = new Uint8Array(next.length);
  for (const win of wins) winnable[win] = 1;
  for (let grew = true; grew; ) {
    grew = false;
    for (let from = next.length - 1; from >= 0; from--) {
      if (winnable[from] || !next[from].some((to) => winnable[to])) continue;
      winnable[from] = 1;
      grew = true;
    }
  }
  return winnable;
}

function expectedSteps(graph: PositionGraph): number {
  const { next, wins } = graph;
  const winnable = findWinnable(graph);
  const looksOpen = (from: Position, steps: number): boolean =>
    steps === 0 || winnable[from] === 1 || next[from].some((to) => looksOpen(to, steps - 1));

  // Rows of a position, its number of choices and those choices, the furthest position first.
  const rows: number[] = [];
  for (let from = next.length - 1; from >= 0; from--) {
    if (!winnable[from] || wins.has(from)) continue;
    const choices = next[from].filter((to) => looksOpen(to, STEPS_SEEN));
    rows.push(from, choices.length, ...choices);
  }

  // From each position: the chance that this try wins, and the steps that it lasts.
  const [chance, steps] = [new Float64Array(next.length), new Float64Array(next.length)];
  for (const win of wins) chance[win] = 1;
  function sweep(): void {
    for (let at = 0; at < rows.length; ) {
      const from = rows[at++];
      const count = rows[at++];
      let chanceSum = 0;
      let stepsSum = 0;
      for (const end = at + count; at < end; at++) {
        chanceSum += chance[rows[at]];
        stepsSum += steps[rows[at]];
      }
      chance[from] = chanceSum / count;
      steps[from] = 1 + stepsSum / count;
    }
  }

  // The gains shrink by a steady ratio, so the rest of each sum is a geometric series.
  for (let [answer, lastGain] = [0, Infinity]; ; ) {
    const [oldChance, oldSteps] = [chance[0], steps[0]];
    for (let count = 0; count < SWEEPS_PER_CHECK; count++) sweep();
    const gain = steps[0] - oldSteps;
    const ratio = gain > 0 ? Math.min(1, gain / lastGain) : 0;
    const limit = (now: number, old: number): number => now - old * ratio;
    const better = limit(steps[0], oldSteps) / limit(chance[0], oldChance);
    if (Math.abs(better - answer) < better * TOLERANCE) return better;
    [answer, lastGain] = [better, gain];
  }
}
