import { readFileSync } from 'node:fs';
import { accessibilityFaults, expect, PHONE, test } from '../support/browser';
import { countStored, store, stored } from '../support/stored';

const fixture = (name) => readFileSync(`test/fixtures/stored/${name}`);
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function download(page, button, scope = page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(scope, button)]);
  return readFileSync(await file.path());
}

async function pick(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Restore a backup')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test.beforeEach(async ({ page }) => {
  await store(page, JSON.parse(fixture('database-v1.json')));
  await page.goto('#/settings');
});

test('everything comes back from a backup after erasing, and a second time adds nothing', async ({
  page,
}) => {
  const kept = async () =>
    Object.entries(await stored(page))
      .filter(([key]) => !/^(owner|deleted-level)/.test(key))
      // A released score comes back in today's version, with its table's key.
      .map(([key, { data }]) => [key, { ...data, table: data.table?.key }]);
  const before = await kept();
  const backup = await download(page, 'Save a backup');
  const dialog = page.getByRole('dialog');

  await press(page, 'Erase everything');
  await press(dialog, 'Cancel');
  expect(await kept()).toEqual(before);
  await press(page, 'Erase everything');
  await press(dialog, 'Erase everything');
  await expect.poll(kept).toEqual([]);

  await pick(page, backup);
  await expect(dialog.getByRole('listitem')).toContainText([
    '1 high score',
    '1 saved game',
    '1 level',
    '2 settings',
  ]);
  await dialog.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await countStored(page, 'score/')).toBe(0);
  await press(dialog, 'Add');
  await expect.poll(kept).toEqual(before);

  await pick(page, Buffer.from(`\ufeff${backup}`, 'utf16le'));
  await expect(page.getByText('nothing to add')).toBeVisible();
});

test('a backup cut short, or some other file, gets a clear message and changes nothing', async ({ page }) => {
  const before = await stored(page);
  for (const [file, message] of [
    [fixture('backup-v1.json').subarray(0, 1500), 'cut short'],
    [readFileSync('public/icons/icon-192.png'), 'not a Snake Garden backup'],
    [fixture('replay-v1.json'), 'replay, not a backup'],
  ]) {
    await pick(page, file);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(await stored(page)).toEqual(before);
});

test('scores download as CSV', async ({ page }) => {
  expect(String(await download(page, 'Export scores as CSV'))).toContain('\r\nClassic,Standard,1,5,1,Zoë,');
});

test('with the database out of reach no empty backup is made, and it is tried again by itself', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (!window.isMended) throw new DOMException('Connection lost.', 'UnknownError');
      return open.apply(this, args);
    };
  });
  await page.reload();
  await press(page, 'Save a backup');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await page.getByRole('checkbox', { name: 'Mute' }).check();

  await page.evaluate('window.isMended = true');
  await expect(page.getByText('Storage works again')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('blocking storage')).toHaveCount(0);
  await expect(page.getByRole('radio', { name: 'Retro' })).toBeChecked();
  expect(await countStored(page, 'setting/muted')).toBe(1);
  expect(String(await download(page, 'Save a backup'))).toContain('Zoë');
});

test('where the device differs the player chooses, and is told what was not restored', async ({ page }) => {
  const backup = await download(page, 'Save a backup');
  await page.getByRole('radio', { name: 'Mono' }).check();
  const dialog = page.getByRole('dialog');
  await pick(page, backup);
  await press(dialog, 'Add');
  await expect(page.locator('.notice', { hasText: 'was restored' })).toContainText('Not restored: Looks.');
  await expect(page.getByRole('radio', { name: 'Mono' })).toBeChecked();

  await pick(page, backup);
  await dialog.getByRole('radiogroup', { name: 'Looks' }).getByRole('radio', { name: 'The backup' }).check();
  await press(dialog, 'Add');
  await expect(page.getByRole('radio', { name: 'Retro' })).toBeChecked();
});

test('restoring shows its progress, warns on leaving, and a reload is told that nothing was added', async ({
  page,
}) => {
  const backup = await download(page, 'Save a backup');
  await press(page, 'Erase everything');
  await press(page.getByRole('dialog'), 'Erase everything');
  await pick(page, backup);
  // A disk that never finishes the transaction which holds the level.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const wait = () => this.get('nothing').addEventListener('success', wait);
      if (key.startsWith('level/')) wait();
      return put.call(this, value, key);
    };
  });
  await press(page.getByRole('dialog'), 'Add');
  await expect(page.getByRole('progressbar', { name: /Keep this page open/ })).toHaveAttribute('value', /\d/);
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  await expect(page.getByText('so nothing was added')).toBeVisible();
  expect(asked).toEqual(['beforeunload']);
  expect(await stored(page, 'level/')).toEqual({});
  expect(await stored(page, 'restore/')).toEqual({});

  await pick(page, backup);
  await press(page.getByRole('dialog'), 'Add');
  await expect(page.getByText('The backup was restored.')).toBeVisible();
  await expect(page.getByText('so nothing was added')).toHaveCount(0);
});

test.describe('on an iPhone', () => {
  const IPHONE = {
    ...PHONE,
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Safari/604.1',
  };
  test.use(IPHONE);

  test('the steps to install carry the scores into the installed app', async ({ page, browser, site }) => {
    await expect(page.getByLabel('Keep the screen on')).toBeVisible();
    await expect(page.getByLabel('Full screen')).toHaveCount(0);
    await page.goto('#/');
    await expect(page.getByText('may clear your scores')).toBeVisible();
    await press(page, 'Install');
    const backup = await download(page, 'Back up', page.getByRole('dialog').getByRole('listitem').first());

    const app = await browser.newPage({ ...IPHONE, baseURL: site.url, serviceWorkers: 'block' });
    await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.goto('#/');
    await pick(app, backup);
    await press(app.getByRole('dialog'), 'Add');
    await expect(app.getByText('Overall best 5')).toBeVisible();
    await expect(app.getByText('Played before?')).toHaveCount(0);
    await app.goto('#/settings');
    await expect(app.getByRole('checkbox', { name: 'Half speed' })).toBeVisible();
    await expect(app.getByLabel('Keep the screen on')).toHaveCount(0);
    await app.close();
  });
});
