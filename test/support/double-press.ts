import { expect } from './browser';

/** The page's timers wait between the two halves, so that a slow machine cannot stretch them into two presses. */
export async function twice(page, press, between) {
  await expect(page.locator('.tap-cover')).toHaveCount(0);
  await page.evaluate(() => {
    const { setTimeout } = window;
    const waiting = [];
    window.setTimeout = (run, ms) => (ms >= 50 ? waiting.push(run) : setTimeout(run, ms));
    window.runTimers = () => {
      window.setTimeout = setTimeout;
      for (const run of waiting) run();
    };
  });
  await press();
  await between();
  await press();
  await page.evaluate(() => window.runTimers());
}
