import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Plugin } from 'vite';
import type { Rig } from '../rig.ts';
import { BYTES_PER_MS, startSlowHost } from '../slow-host.ts';
import { type Pair, type Row, ratioRow } from '../table.ts';
import { precacheSize } from './sizes.ts';

const ROUNDS = 3;
const MOST_UPDATE_SHARE = 0.35;
const WAIT = { timeout: 120_000, polling: 10 };

const total = (packets: readonly { bytes: number }[]): number =>
  packets.reduce((sum, { bytes }) => sum + bytes, 0);

/** Opens the address. Returns when the page began to load, and how long it took to get that far, by its own clock. */
async function timeUntil(page: Page, address: string, goal: 'offline' | 'playable') {
  await page.goto(address, { waitUntil: 'commit' });
  const times = await page.waitForFunction(
    (goal) => {
      const isOffline = navigator.serviceWorker.controller?.state === 'activated';
      const isThere = goal === 'offline' ? isOffline : window.snakeGarden?.state();
      return isThere && { began: performance.timeOrigin, ms: performance.now() };
    },
    goal,
    WAIT,
  );
  return (await times.jsonValue()) as { began: number; ms: number };
}

export async function measureSlowLink(rig: Rig): Promise<Row[]> {
  const host = await startSlowHost();
  const [offline, playable]: Pair[][] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const ready = await timeUntil(await rig.visitor('allow'), `${host.url}#/`, 'offline');
      offline.push([ready.ms / 1000, precacheSize() / BYTES_PER_MS / 1000]);
      await rig.closePages();

      const address = `${host.url}#/play/classic`;
      const { began, ms } = await timeUntil(await rig.visitor('allow'), address, 'playable');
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

/** Builds the site into a new folder, with one line added to Classic's rules. */
async function buildUpdate(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), 'snake-garden-update-'));
  const plugins = (): Plugin[] => [
    {
      name: 'one-line-change',
      transform: (code, id) =>
        id.endsWith('/classic/rules.ts') ? `${code}\nglobalThis.isChanged = true;` : null,
    },
  ];
  // The runner of scripts has set it for development.
  process.env.NODE_ENV = 'production';
  await build({
    logLevel: 'error',
    plugins: plugins(),
    worker: { plugins },
    build: { outDir, emptyOutDir: true },
  });
  return outDir;
}

export async function measureUpdate(rig: Rig): Promise<Row[]> {
  const next = await buildUpdate();
  const host = await startSlowHost();
  try {
    const page = await rig.visitor('allow');
    await timeUntil(page, `${host.url}#/`, 'offline');
    Object.assign(host, { root: next, sent: [] });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await page.locator('.notice.sticky').waitFor(WAIT);
    const share = total(host.sent) / precacheSize();
    const figure = `${(share * 100).toFixed(1)}% (${Math.round(total(host.sent) / 1000)} KB)`;
    const target = `≤ ${MOST_UPDATE_SHARE * 100}%`;
    return [{ measure: 'Fetched for a one-line update', target, figure, met: share <= MOST_UPDATE_SHARE }];
  } finally {
    host.stop();
    rmSync(next, { recursive: true });
  }
}
