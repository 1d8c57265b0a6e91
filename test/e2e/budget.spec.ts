import { rmSync } from 'node:fs';
import {
  buildUpdate,
  CEILINGS,
  codeSizes,
  gzipped,
  largestLanguage,
  precached,
  precacheSize,
} from '../../scripts/bench/parts/sizes';
import { expect, test } from '../support/browser';

// The service worker's downloads have a ceiling of their own.
test.use({ serviceWorkers: 'block' });

test('the home screen and Classic stay under their ceilings of code, in the largest language', async ({
  page,
}) => {
  const { home, playable } = await codeSizes(page, largestLanguage());
  expect(home).toBeLessThanOrEqual(CEILINGS.home);
  expect(playable).toBeGreaterThan(home);
  expect(playable).toBeLessThanOrEqual(CEILINGS.playable);
});

test('the precache stays under its ceilings', () => {
  expect(precacheSize()).toBeLessThanOrEqual(CEILINGS.precache);
  expect(precached().size).toBeLessThanOrEqual(CEILINGS.files);
});

test('a change to Classic’s rules leaves most bytes as they are, Pixi and the languages among them', async () => {
  const next = await buildUpdate();
  const [before, after] = [precached(), precached(next)];
  const changed = [...after.keys()].filter((file) => before.get(file) !== after.get(file));
  const share = gzipped([...changed, 'sw.js'], next) / precacheSize();
  rmSync(next, { recursive: true });
  expect(changed.join()).toContain('game-classic');
  expect(changed.filter((file) => /\/(pixi|libraries|[a-z]{2})-/.test(file))).toEqual([]);
  expect(share).toBeLessThanOrEqual(CEILINGS.updateShare);
});
