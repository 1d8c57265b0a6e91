import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Rig } from '../rig.ts';
import { BYTES_PER_MS, startSlowHost } from '../slow-host.ts';
import { type Pair, type Row, ratioRow } from '../table.ts';
import { buildUpdate, CEILINGS, precacheSize } from './sizes.ts';

const ROUNDS = 3;
const WAIT = { timeout: 120_000, polling: 10 };

const total = (packets: readonly { bytes: number }[]): number =>
  packets.reduce((sum, { bytes }) => sum + bytes, 0);

/** When the page began to load, and when it first passed the check, by its own clock. */
async function timeUntil(page: Page, address: string, check: string): Promise<{ began: number; ms: number }> {
  await page.goto(address, { waitUntil: 'commit' });
  const times = `(${check}) && { began: performance.timeOrigin, ms: performance.now() }`;
  return (await page.waitForFunction(times, null, WAIT)).jsonValue() as Promise<{
    began: number;
    ms: number;
  }>;
}

const IS_READY = `navigator.serviceWorker.controller?.state === 'activated'`;

export async function measureSlowLink(rig: Rig): Promise<Row[]> {
  const host = await startSlowHost();
  const [offline, playable]: Pair[][] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const ready = await timeUntil(await rig.visitor('allow'), `${host.url}#/`, IS_READY);
      offline.push([ready.ms / 1000, precacheSize() / BYTES_PER_MS / 1000]);
      await rig.closePages();

      const address = `${host.url}#/play/classic`;
      const { began, ms } = await timeUntil(
        await rig.visitor('allow'),
        address,
        'window.snakeGarden?.state()',
      );
      const bytes = total(
        host.sent.filter(({ at, isForPage }) => isForPage && at >= began && at <= began + ms),
      );
      playable.push([ms / 1000, bytes / BYTES_PER_MS / 1000]);
      await rig.closePages();
    }
  } finally {
    host.stop();
  }
  return [
    ratioRow('Ready offline on a slow link, against its bytes', offline, 2, 's'),
    ratioRow('Classic playable on a slow link, against its bytes', playable, 1.5, 's'),
  ];
}

export async function measureUpdate(rig: Rig): Promise<Row[]> {
  const next = await buildUpdate();
  const host = await startSlowHost();
  try {
    const page = await rig.visitor('allow');
    await timeUntil(page, `${host.url}#/`, IS_READY);
    Object.assign(host, { root: next, sent: [] });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await page.locator('.notice.sticky').waitFor(WAIT);
    const share = total(host.sent) / precacheSize();
    const figure = `${(share * 100).toFixed(1)}% (${Math.round(total(host.sent) / 1000)} KB)`;
    const target = `≤ ${CEILINGS.updateShare * 100}%`;
    return [{ measure: 'Fetched for a one-line update', target, figure, met: share <= CEILINGS.updateShare }];
  } finally {
    host.stop();
    rmSync(next, { recursive: true });
  }
}
