import type { Page } from '@playwright/test';
import type { Options } from '../../../src/engine/options.ts';
import type { Rig } from '../rig.ts';
import { type Row, ratioRow } from '../table.ts';

const MOST_TASK_MS = 100;
const LONG_GAMES: readonly { name: string; id: string; options: Options }[] = [
  { name: 'a match to 99 rounds', id: 'arena', options: { rounds: 99, skill: 'easy' } },
  { name: 'a full large lawn', id: 'classic', options: { size: 'large' } },
];

/** From opening the address until a second after the game is there. The browser reports tasks of 50 ms or more. */
function longestTask(page: Page, address: string): Promise<number> {
  return page.evaluate(async (address) => {
    const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
    const tasks: number[] = [];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    location.replace(address);
    while (!window.snakeGarden.state()) await wait(50);
    await wait(1000);
    return Math.max(50, ...tasks);
  }, address);
}

export async function measureLongGames(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { name, id, options } of LONG_GAMES) {
    const page = await rig.openLab();
    const { steps, seeks } = await page.evaluate(([id, options]) => window.lab.saveLongGame(id, options), [
      id,
      options,
    ] as const);
    await page.goto('./#/');
    await page.locator('.game-card').first().waitFor();
    const ms = await longestTask(page, `#/play/${id}`);
    if ((await page.evaluate(() => window.snakeGarden.state()?.step)) !== steps)
      throw new Error(`The saved game of ${id} was not continued.`);
    rows.push(
      {
        measure: `Longest task on Continue, ${name} (${steps} steps)`,
        target: `≤ ${MOST_TASK_MS} ms`,
        figure: `${Math.round(ms)} ms`,
        met: ms <= MOST_TASK_MS,
      },
      ratioRow('Seeking to its end, from a snapshot / from the start', seeks, 0.1, 'ms'),
    );
    await rig.closePages();
  }
  return rows;
}
