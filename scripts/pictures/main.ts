// Makes the README's pictures and the manifest's screenshots from the real build: npm run pictures
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../chromium.js';
import { animate } from './gif';
import { takeTheKeys } from './player';

const FRAME_MS = 40;
const ANIMATION_FRAMES = 90;

/** Each game, and how many steps in it is pictured. */
const SCENES: Readonly<Record<string, readonly [query: string, steps: number]>> = {
  classic: ['seed=5&flowers=true&apples=3', 150],
  slither: ['seed=2&level=9&plums=1', 150],
  oruga: ['seed=3&level=8', 130],
  frogs: ['seed=4', 150],
  'bug-hunt': [
    'seed=6&width=28&height=20&diagonals=true&obstacles=10&bugs=4&powerUps=true&wallTop=deadly',
    70,
  ],
  serpentine: ['seed=2&level=2', 45],
  arena: ['seed=3&rivals=5&map=pillars&skill=hard', 70],
  journey: ['seed=1&level=59', 8],
};

const server = await preview({
  configFile: false,
  logLevel: 'silent',
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch(launchOptions());

async function withPage(width: number, height: number, use: (page: Page) => Promise<unknown>): Promise<void> {
  const baseURL = server.resolvedUrls?.local[0];
  const page = await browser.newPage({
    baseURL,
    viewport: { width, height },
    hasTouch: width < height,
    serviceWorkers: 'block',
  });
  await use(page);
  await page.close();
}

async function playScene(page: Page, id: string): Promise<(frameMs: number) => Promise<unknown>> {
  const [query, steps] = SCENES[id];
  const frame = await takeTheKeys(page, id, query);
  for (let state = await frame(); state.step < steps; state = await frame()) {
    if (state.phase === 'over')
      throw new Error(`The autopilot lost ${id} at step ${state.step}: choose another seed.`);
  }
  return frame;
}

try {
  for (const folder of ['docs/pictures', 'public/screenshots']) mkdirSync(folder, { recursive: true });
  for (const id of Object.keys(SCENES)) {
    await withPage(760, 560, async (page) => {
      await playScene(page, id);
      await page.screenshot({ path: `docs/pictures/${id}.jpg`, quality: 88 });
    });
  }
  await withPage(390, 844, async (page) => {
    const frame = await playScene(page, 'classic');
    await page.screenshot({ path: 'public/screenshots/narrow.png' });
    const screenshots: Buffer[] = [];
    while (screenshots.length < ANIMATION_FRAMES) {
      await frame(FRAME_MS);
      screenshots.push(await page.locator('canvas').screenshot());
    }
    writeFileSync('docs/pictures/playing.gif', await animate(screenshots, FRAME_MS));
  });
  await withPage(1440, 900, async (page) => {
    await page.goto('#/', { waitUntil: 'networkidle' });
    await page.screenshot({ path: 'public/screenshots/wide.png' });
  });
} finally {
  await browser.close();
  await server.close();
}
// The key map brings in the settings, whose channel to other tabs would keep Node running.
process.exit();
