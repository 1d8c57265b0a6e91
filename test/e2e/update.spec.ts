import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, openGame, state, test, until } from '../support/browser';
import { playAndDie, startEndlessGame } from '../support/stored';

test.describe.configure({ mode: 'default' });

let next = '';
test.beforeAll(async () => {
  next = mkdtempSync(join(tmpdir(), 'snake-garden-next-'));
  // Another alphabet for the hashes renames every asset, as a big release would.
  const output = { hashCharacters: 'hex' };
  await build({ logLevel: 'error', build: { outDir: next, emptyOutDir: true, rolldownOptions: { output } } });
  expect(scriptsOf(next)).not.toEqual(scriptsOf('dist'));
});
test.afterAll(() => rmSync(next, { recursive: true }));

const scriptsOf = (root) => readFileSync(join(root, 'index.html'), 'utf8').match(/(?<=src=")[^"]+\.js/g);
const runningScripts = (page) =>
  page.locator('script[src]').evaluateAll((scripts) => scripts.map((script) => script.getAttribute('src')));
const updateButton = (page) => page.getByRole('button', { name: 'Update' });

async function install(page) {
  await page.goto('#/');
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
}

/** Has the app look for a new version, and returns how its download ended. */
function download(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    dispatchEvent(new Event('online'));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

test('an update that one tab accepts leaves the game in another tab alone', async ({
  page,
  context,
  site,
}) => {
  const idle = await context.newPage();
  await install(idle);
  await startEndlessGame(page);
  site.root = next;
  expect(await download(page)).toBe('installed');
  await expect(updateButton(idle)).toBeVisible();
  await expect(updateButton(page)).toHaveCount(0);
  await site.stop();

  await Promise.all([idle.waitForEvent('load'), updateButton(idle).click()]);
  expect(await runningScripts(idle)).toEqual(scriptsOf(next));
  const { step } = await state(page);
  await until(page, (now) => now.phase === 'playing' && now.step > step);
  await page.keyboard.press('p');
  const paused = await until(page, ({ phase }) => phase === 'paused');

  // The old page loads a game that it has not used yet, with no server left to ask.
  await openGame(page, 'serpentine');
  expect(await runningScripts(page)).toEqual(scriptsOf('dist'));
  await idle.close();
  await Promise.all([page.waitForEvent('load'), updateButton(page).click()]);
  expect(await runningScripts(page)).toEqual(scriptsOf(next));
  await page.goto('#/play/bug-hunt');
  expect(await until(page, ({ game }) => game === 'bug-hunt')).toEqual(paused);

  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('an update cut off half way leaves the old version and the saved game whole', async ({ page, site }) => {
  await install(page);
  await startEndlessGame(page);
  let requests = 0;
  site.root = next;
  site.onRequest = () => ++requests === 20 && site.stop();
  expect(await download(page)).toBe('redundant');
  await page.keyboard.press('p');
  const paused = await until(page, ({ phase }) => phase === 'paused');

  await page.goto('#/');
  await expect(page.getByRole('button', { name: 'Continue Bug Hunt' })).toBeVisible();
  await page.reload();
  expect(await runningScripts(page)).toEqual(scriptsOf('dist'));
  await openGame(page, 'oruga');
  await expect(updateButton(page)).toHaveCount(0);
  await page.goto('#/play/bug-hunt');
  expect(await until(page, ({ game }) => game === 'bug-hunt')).toEqual(paused);
});

test('a download that failed is offered once it succeeds', async ({ page, site }) => {
  await install(page);
  site.root = next;
  site.onRequest = (path) => {
    if (path.startsWith('assets/')) site.root = 'dist';
  };
  expect(await download(page)).toBe('redundant');
  site.root = next;
  site.onRequest = () => {};
  expect(await download(page)).toBe('installed');
  await expect(updateButton(page)).toBeVisible();
});

test('an update takes no focus at Game over, and leaves the end of a page in reach', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await install(page);
  site.root = next;
  await download(page);
  await playAndDie(page);
  await expect(updateButton(page)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();

  await page.goto('#/settings');
  const erase = page.getByRole('button', { name: 'Erase everything' });
  await erase.focus();
  const [button, notice] = [await erase.boundingBox(), await page.locator('.notice').last().boundingBox()];
  expect(button.y + button.height).toBeLessThan(notice.y);
});

test('with storage full, Update offers a backup first, and stays on offer', async ({ page, site }) => {
  await install(page);
  site.root = next;
  await download(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await playAndDie(page);
  await updateButton(page).click();
  const dialog = page.getByRole('dialog', { name: 'Back up first?' });
  await expect(dialog).toContainText(/scores.* are not saved/);
  await Promise.all([page.waitForEvent('download'), dialog.getByRole('button', { name: 'Back up' }).click()]);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await updateButton(page).click();
  await Promise.all([
    page.waitForEvent('load'),
    dialog.getByRole('button', { name: 'Reload anyway' }).click(),
  ]);
  expect(await runningScripts(page)).toEqual(scriptsOf(next));
});
