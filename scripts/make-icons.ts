// Draws public/icons from assets/icon.svg: node scripts/run.js scripts/make-icons.ts
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { palettePng } from './build/palette-png.ts';
import { launchOptions } from './chromium.js';

const logo = readFileSync('assets/icon.svg', 'utf8');

/** The logo with a margin, its sky and lawn run out to the edges, for systems that cut their own shape. */
function fullBleed(margin: number): string {
  const side = 128 + 2 * margin;
  return logo
    .replace(/viewBox="[^"]*"/, `viewBox="${-margin} ${-margin} ${side} ${side}"`)
    .replace(/<rect [^>]*(id="icon-sky")/, '<path d="M-64-64h256v256H-64z" $1')
    .replace(/d="[^"]*" (id="icon-lawn")/, 'd="M-64 108q128-64 256 0v84H-64z" $1');
}

const ICONS = [
  { name: 'icon-192', size: 192, svg: logo },
  { name: 'icon-512', size: 512, svg: logo },
  // A mask may take all but the middle circle, 80% across.
  { name: 'maskable-512', size: 512, svg: fullBleed(24) },
  { name: 'apple-touch-icon', size: 180, svg: fullBleed(4) },
];

async function rasterise({ svg, size }: { svg: string; size: number }): Promise<string> {
  const image = new Image(size, size);
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(size, size).getContext('2d');
  if (!context) throw new Error('The browser has no 2D canvas.');
  context.drawImage(image, 0, 0, size, size);
  return context.getImageData(0, 0, size, size).data.join();
}

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  mkdirSync('public/icons', { recursive: true });
  for (const icon of ICONS) {
    const rgba = Buffer.from((await page.evaluate(rasterise, icon)).split(',').map(Number));
    const png = palettePng(rgba, icon.size);
    writeFileSync(`public/icons/${icon.name}.png`, png);
    console.log(`${icon.name}.png: ${png.length} bytes`);
  }
} finally {
  await browser.close();
}
