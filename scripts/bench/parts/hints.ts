import { PUZZLE_PATH } from '../../../src/games/journey/chapters.ts';
import { FIRST_MONDAY } from '../../../src/games/journey/daily-puzzles.ts';
import { WEEK, WEEKS } from '../../puzzles/week.ts';
import type { HintCase } from '../lab/hints.ts';
import type { Rig } from '../rig.ts';
import type { Row } from '../table.ts';

const PRESSES = [0, 15, 40, 120];
const SLOWEST_CASES = 5;
const MOST_MS = 1000;

const DATES = Array.from({ length: WEEKS * WEEK.length }, (_, day) =>
  new Date(Date.parse(FIRST_MONDAY) + day * 86_400_000).toISOString().slice(0, 10),
);
const SETS = {
  'on the path': PUZZLE_PATH.levels.map((level) => ({ level })),
  'of the day': DATES.map((puzzleDate) => ({ puzzleDate })),
};

/** Each hint gets a new worker, so its code is cold. Chromium slows only a page's own thread, so a new page stands in. */
async function timeCold(rig: Rig, asked: HintCase): Promise<number> {
  const page = await rig.openLab();
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const ms = await page.evaluate((each) => window.lab.timeHint(each), asked);
  await rig.closePages();
  return ms;
}

/** Asks for hints in every puzzle at full speed, and then for the slowest of them again with the CPU slowed. */
export async function measureHints(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, puzzles] of Object.entries(SETS)) {
    const cases = puzzles.flatMap((puzzle) => PRESSES.map((presses): HintCase => ({ ...puzzle, presses })));
    const page = await rig.openLab();
    const times = await page.evaluate(
      (all) => all.map((each) => Math.min(window.lab.timeHint(each), window.lab.timeHint(each))),
      cases,
    );
    const slowest = [...times.keys()].sort((a, b) => times[b] - times[a]).slice(0, SLOWEST_CASES);
    let worst = { ms: 0, asked: cases[0] };
    for (const index of slowest) {
      const ms = await timeCold(rig, cases[index]);
      if (ms > worst.ms) worst = { ms, asked: cases[index] };
    }
    rows.push({
      measure: `The slowest hint in ${puzzles.length} puzzles ${name}, slowed 4×`,
      target: `≤ ${MOST_MS} ms`,
      figure: `${Math.round(worst.ms)} ms (${worst.asked.level ?? worst.asked.puzzleDate})`,
      met: worst.ms <= MOST_MS,
    });
  }
  return rows;
}
