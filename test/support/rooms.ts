import { networkInterfaces } from 'node:os';
import { expect } from '@playwright/test';

/** True only inside the namespace that `scripts/isolate.js` makes. */
export const isIsolated =
  Object.keys(networkInterfaces()).every((name) => ['lo', 'lan', 'nowhere'].includes(name)) &&
  Boolean(networkInterfaces().lan?.some(({ address }) => address === '192.0.2.2'));
export const NOT_ISOLATED =
  'Peer connections are opened only in a network namespace: run it through scripts/isolate.js.';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Returns the room's link. */
export async function invite(host, name, site = '') {
  await host.goto(`${site}#/room`);
  await host.getByLabel('Name', { exact: true }).fill(name);
  await button(host, 'Invite').click();
  return host.getByLabel('Room link').inputValue();
}

export async function knock(guest, name, link) {
  await guest.goto(link);
  await guest.getByLabel('Name', { exact: true }).fill(name);
  await button(guest, 'Join').click();
}

export async function letIn(host, guest, name) {
  await host.getByRole('listitem').filter({ hasText: name }).getByRole('button', { name: 'Let in' }).click();
  await expect(guest.getByText('The host starts the next match.')).toBeVisible({ timeout: 30_000 });
}
