import type { CDPSession, Page } from '@playwright/test';
import { BENCH_GAMES } from '../games.ts';
import type { Rig } from '../rig.ts';
import type { Row } from '../table.ts';

const FEW_GAMES = 5;
const MANY_GAMES = 100;
const STOCK_SEED = 2000;
const MANY_STEPS = 100_000;
/** As a share. What can be counted exactly must not grow at all. */
const MOST_GROWTH: Readonly<Record<string, number>> = {
  'Heap in KB, less compiled code': 0.1,
  'DOM nodes': 0.1,
};
/** Nobody steers, so most games are short, and Bug Hunt supplies the steps. */
const QUERIES: Readonly<Record<string, string>> = { 'bug-hunt': 'grow=0&wait=30&maxMoves=6250' };

async function openGame(page: Page, id: string, seed: number): Promise<void> {
  await page.evaluate(
    (address) => location.replace(address),
    `#/play/${id}?seed=${seed}&${QUERIES[id] ?? ''}`,
  );
  await page.waitForFunction((seed) => window.snakeGarden.state()?.seed === seed, seed, { polling: 10 });
}

/** Returns the steps that it took. */
async function playToTheEnd(page: Page): Promise<number> {
  for (;;) {
    await page.keyboard.press('Space');
    const { phase, step } = await page.evaluate(() => {
      for (;;) {
        for (let frame = 0; frame < 50; frame++) window.probe.giveFrame(50);
        const { phase = 'over', step = 0 } = window.snakeGarden.state() ?? {};
        if (phase !== 'playing') return { phase, step };
      }
    });
    if (phase !== 'ready') return step;
  }
}

/** The bytes in which V8 keeps compiled code. They grow for as long as it finds more functions worth optimising. */
async function compiledCode(client: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  client.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await client.send('HeapProfiler.takeHeapSnapshot');
  client.off('HeapProfiler.addHeapSnapshotChunk', collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[type][nodes[at + type]] === 'code') bytes += nodes[at + size];
  return bytes;
}

/** The size of the scene graph for one and the same new game, and then what is held on the home screen. */
async function takeStock(page: Page, client: CDPSession): Promise<Record<string, number>> {
  await openGame(page, BENCH_GAMES[0].id, STOCK_SEED);
  const views = await page.evaluate(() => window.probe.nodes('all').length);
  await page.evaluate(() => location.replace('#/'));
  // A handle on the element itself would keep this screen alive.
  await page.waitForFunction(() => document.querySelector('.game-card .chip') !== null, null, {
    polling: 10,
  });
  // Sounds end by timers.
  await page.waitForTimeout(1500);
  // A notice has listeners of its own for as long as it shows.
  await page.waitForFunction(
    () => {
      document.querySelector<HTMLElement>('.notice.sticky .round')?.click();
      return document.querySelector('.notice') === null;
    },
    null,
    { polling: 100 },
  );
  await page.evaluate(() => window.probe.giveFrame(50));
  for (let pass = 0; pass < 3; pass++) await client.send('HeapProfiler.collectGarbage');
  const { metrics } = await client.send('Performance.getMetrics');
  const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  const heap = metric('JSHeapUsedSize');
  return {
    'Heap in KB, less compiled code': Math.round((heap - (await compiledCode(client))) / 1000),
    Textures: await page.evaluate(() => window.probe.textures),
    'Nodes of the scene graph': views,
    Listeners: metric('JSEventListeners'),
    'DOM nodes': metric('Nodes'),
  };
}

export async function measureLeaks(rig: Rig): Promise<Row[]> {
  const page = await rig.visitor('allow');
  await page.addInitScript(() => {
    window.probe.holdFrames();
    window.probe.skipsDrawing = true;
  });
  await page.goto('#/');
  const client = await page.context().newCDPSession(page);
  await client.send('Performance.enable');
  // Five games cannot load the code of six.
  for (const [index, { id }] of BENCH_GAMES.entries()) await openGame(page, id, 1000 + index);

  let games = 0;
  let steps = 0;
  const playNext = async (): Promise<void> => {
    await openGame(page, BENCH_GAMES[games % BENCH_GAMES.length].id, games++);
    steps += await playToTheEnd(page);
  };
  while (games < FEW_GAMES) await playNext();
  const early = await takeStock(page, client);
  while (games < MANY_GAMES || steps < MANY_STEPS) await playNext();
  const late = await takeStock(page, client);

  return Object.keys(early).map((name) => {
    const growth = late[name] / early[name] - 1;
    const most = MOST_GROWTH[name] ?? 0;
    return {
      measure: `${name}, ${games} games and ${steps.toLocaleString('en')} steps / ${FEW_GAMES} games`,
      target: most === 0 ? 'no growth' : `≤ +${most * 100}%`,
      figure: `${growth < 0 ? '' : '+'}${(growth * 100).toFixed(1)}% (${late[name]} / ${early[name]})`,
      met: growth <= most,
    };
  });
}
