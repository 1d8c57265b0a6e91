import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import MessageFormat from '@messageformat/core';
import type { Page } from '@playwright/test';
import type { Rig } from '../rig.ts';
import { countRow, type Row } from '../table.ts';

/** Sizes are in bytes, gzipped. */
export const CEILINGS = { home: 100_000, playable: 350_000, precache: 1_500_000, files: 80 };

const CODE = ['.html', '.js', '.css'];

/** Each file is compressed by itself, as a host would. */
function gzipped(files: Iterable<string>): number {
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join('dist', file))).length, 0);
}

/** The files that the service worker caches. */
export function precached(): Set<string> {
  const listed = readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g);
  const files = new Set(Array.from(listed, ([, file]) => file));
  if (!files.has('index.html')) throw new Error('The list of precached files was not found in dist/sw.js.');
  return files;
}

export function precacheSize(): number {
  return gzipped([...precached(), 'sw.js']);
}

export function largestLanguage(): string {
  const files = readdirSync('dist/assets').filter((name) => /^[a-z]{2}-/.test(name));
  const size = (name: string): number => gzipped([`assets/${name}`]);
  return files.sort((one, other) => size(other) - size(one))[0].slice(0, 2);
}

/** The code that a first visit fetches for the home screen, and then until Classic has taken its first step. */
export async function codeSizes(page: Page, tag: string): Promise<{ home: number; playable: number }> {
  await page.addInitScript((tag) => Object.defineProperty(navigator, 'languages', { value: [tag] }), tag);
  const fetched = new Set<string>();
  page.on('request', (request) => {
    const file = new URL(request.url()).pathname.slice(1) || 'index.html';
    if (CODE.includes(extname(file))) fetched.add(file);
  });
  await page.goto('#/', { waitUntil: 'networkidle' });
  const words = JSON.parse(readFileSync(`src/i18n/locales/${tag}.json`, 'utf8'));
  const name = new MessageFormat(tag).compile(words['home.playGame'])({ name: 'Classic' });
  const play = page.getByRole('button', { name });
  await play.waitFor();
  const home = gzipped(fetched);

  // The lesson, which comes once, is left out.
  await page.evaluate(() => sessionStorage.setItem('snake-garden-lesson', 'seen'));
  await play.click();
  await page.waitForFunction(() => window.snakeGarden.state());
  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.snakeGarden.state()?.step);
  return { home, playable: gzipped(fetched) };
}

export async function measureSizes(rig: Rig): Promise<Row[]> {
  const tag = largestLanguage();
  const { home, playable } = await codeSizes(await rig.visitor(), tag);
  const row = (measure: string, bytes: number, budget: number): Row => ({
    measure,
    target: `≤ ${budget / 1000} KB`,
    figure: `${(bytes / 1000).toFixed(1)} KB`,
    met: bytes <= budget,
  });
  return [
    row(`Code for the home screen, largest language (${tag})`, home, CEILINGS.home),
    row(`Code until Classic plays, largest language (${tag})`, playable, CEILINGS.playable),
    row('The whole precache', precacheSize(), CEILINGS.precache),
    countRow('Files in the precache', precached().size, CEILINGS.files),
  ];
}
