// Two devices behind routers that let nothing in. Run it with `npm run test:nat`.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.js';
import { until } from '../../support/browser';
import { button, invite, isIsolated, knock, letIn, NOT_ISOLATED } from '../../support/rooms';
import { startHost } from '../../support/static-host';
import { homeBehindNat, SERVER, startCoturn, stopNetworks } from './networks';

const TURN = { urls: `turn:${SERVER}`, username: 'snake', credential: 'garden' };

async function journey(site, homes, browsers) {
  // A name under localhost is a secure context, wherever it leads.
  const address = site.url.replace(SERVER, 'site.localhost');
  const meet = async () => {
    const options = { viewport: { width: 390, height: 600 }, serviceWorkers: 'block' };
    const [host, guest] = await Promise.all(browsers.map((browser) => browser.newPage(options)));
    for (const page of [host, guest]) page.setDefaultTimeout(60_000);
    await knock(guest, 'Bo', await invite(host, 'Ann', address));
    return [host, guest];
  };

  const apart = await meet();
  await expect(apart[1].getByRole('alert')).toContainText('no route between them', { timeout: 60_000 });
  await expect(button(apart[1], 'Try again')).toBeVisible();
  await Promise.all(apart.map((page) => page.close()));
  console.log('Without TURN: the guest is told that there is no route.');

  site.network.iceServers = [TURN];
  const [host, guest] = await meet();
  await letIn(host, guest, 'Bo');
  await host.getByText('Feast', { exact: true }).click();
  await button(host, 'Start').click();
  await until(guest, ({ room }) => room.confirmedStep >= 10);
  console.log('Through coturn: the two play.');

  homes[1].unplug();
  // By then the old connection has been given up.
  await expect(host.getByRole('timer')).toHaveText(/^1\d s$/, { timeout: 30_000 });
  await expect(host.getByText('Waiting for Bo')).toBeVisible();
  const { step } = await until(host, ({ phase }) => phase === 'paused');
  homes[1].plugInElsewhere();
  const { room } = await until(guest, ({ room }) => room.confirmedStep >= step + 20);
  assert.deepEqual(room.seats, [1]);
  await expect(host.getByText('A rival plays for')).toHaveCount(0);
  console.log('After a change of network: the guest is back in their seat.');
}

if (!isIsolated) {
  console.log(`Skipped. ${NOT_ISOLATED}`);
  process.exit();
}
const folder = mkdtempSync(join(tmpdir(), 'snake-nat-'));
const site = await startHost({ address: SERVER });
const browsers = [];
try {
  site.openRelay();
  startCoturn(folder, TURN);
  const options = launchOptions([`--host-resolver-rules=MAP site.localhost ${SERVER}`]);
  const homes = [];
  for (const number of [1, 2]) homes.push(await homeBehindNat(number, folder, options.executablePath));
  for (const { browser } of homes)
    browsers.push(await chromium.launch({ ...options, executablePath: browser }));
  await journey(site, homes, browsers);
} catch (error) {
  for (const context of browsers.flatMap((browser) => browser.contexts()))
    console.error('A device shows:', await context.pages()[0]?.innerText('body'));
  throw error;
} finally {
  await Promise.all(browsers.map((browser) => browser.close()));
  await site.stop();
  stopNetworks();
  rmSync(folder, { recursive: true });
}
