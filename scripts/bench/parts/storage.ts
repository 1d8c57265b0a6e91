import type { Page } from '@playwright/test';
import type { Rig } from '../rig.ts';
import { interleave, type Row, ratioRow } from '../table.ts';

const KEEN = { replays: 100, levels: 50 };
const FACTOR = 10;
const ROUNDS = 15;
/** The home screen's time should not grow at all; this much is the noise in timing a few milliseconds. */
const NOISE = 1.2;

const SCREENS = [
  { name: 'the scores', address: '#/scores/classic', shows: 'details.group', most: FACTOR },
  { name: 'the library', address: '#/editor/library', shows: '[aria-label="Your levels"] li', most: FACTOR },
  { name: 'the home screen', address: '#/', shows: '.game-card .chip', most: NOISE },
];
const ELSEWHERE = { address: '#/about', shows: 'main:not(.home):not(:has(.game-tabs, .thumbnails)) h1' };

async function playerWith(rig: Rig, factor: number): Promise<Page> {
  const page = await rig.openLab();
  await page.evaluate(
    ([replays, levels]) => window.lab.fillStorage(replays, levels),
    [KEEN.replays * factor, KEEN.levels * factor],
  );
  await page.goto('./#/about');
  return page;
}

/** Milliseconds from following a link until the stored data is on the page and laid out. */
function timeOpening(page: Page, screen: { address: string; shows: string }): Promise<number> {
  return page.evaluate(async ({ address, shows }) => {
    const began = performance.now();
    location.replace(address);
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(shows)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    document.body.getBoundingClientRect();
    const ms = performance.now() - began;
    // Its painting must not fall into the next timing.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return ms;
  }, screen);
}

export async function measureStorage(rig: Rig): Promise<Row[]> {
  const [hoarder, keen] = [await playerWith(rig, FACTOR), await playerWith(rig, 1)];
  const rows: Row[] = [];
  for (const screen of SCREENS) {
    const timer = (page: Page) => async (): Promise<number> => {
      const ms = await timeOpening(page, screen);
      await timeOpening(page, ELSEWHERE);
      return ms;
    };
    const [_loadingItsCode, ...rounds] = await interleave(ROUNDS + 1, [timer(hoarder), timer(keen)]);
    rows.push(ratioRow(`Opening ${screen.name}, ${FACTOR}× the data / 1×`, rounds, screen.most, 'ms'));
  }
  return rows;
}
