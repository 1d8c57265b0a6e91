import {
  CEILINGS,
  codeSizes,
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
