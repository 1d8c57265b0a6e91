import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.js';
import { until } from '../../support/browser';
import { button, invite } from '../../support/rooms';
import { startHost } from '../../support/static-host';
import { waitFor } from './drivers';

/** Chromium invites the other browser, and they play a match with a rival to the same end. */
export async function playAgainstChromium(guest) {
  const site = await startHost();
  site.openRelay();
  const browser = await chromium.launch(launchOptions());
  try {
    const host = await browser.newPage({ viewport: { width: 600, height: 500 }, serviceWorkers: 'block' });
    host.setDefaultTimeout(60_000);
    const guestUntil = (code) => waitFor(code, () => guest.evaluate(code));
    await guest.open(await invite(host, 'Ann', site.url));
    await waitFor('Join', () => guest.click('.primary.large').then(() => true));
    await button(host, 'Let in').click();
    await button(host, 'More rivals').click();
    await button(host, 'Options').click();
    await host.getByLabel('Rounds').fill('1');
    await button(host, 'Apply').click();
    await button(host, 'Start').click();

    const { snakes } = await guestUntil('snakeGarden.state()');
    const [key, heading] = /up|down/.test(snakes[1].heading) ? ['a', 'left'] : ['w', 'up'];
    await guest.type(key);
    await until(host, (state) => state.snakes.some((snake) => snake.seat === 1 && snake.heading === heading));
    const end = await until(host, ({ phase }) => phase === 'over' || phase === 'won', 120_000);
    await guestUntil(`snakeGarden.state().phase === '${end.phase}'`);
    const { step, players, items } = await guest.evaluate('snakeGarden.state()');
    assert.deepEqual([step, players, items], [end.step, end.players, end.items]);
  } finally {
    await browser.close();
    await site.stop();
  }
}
