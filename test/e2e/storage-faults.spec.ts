import { readFileSync } from 'node:fs';
import { advance, expect, holdFrames, openGame, state, takeSteps, test, until } from '../support/browser';
import { button, runRound } from '../support/playing';
import { countStored, openProfile, playAndDie, startEndlessGame, store, stored } from '../support/stored';

const RECORDS = JSON.parse(readFileSync('test/fixtures/stored/database-v1.json', 'utf8'));
const SCORE = { 'score/finished': RECORDS['score/finished'] };

async function expectSaidOnce(page, words) {
  const notice = page.locator('.notice', { hasText: words });
  await notice.getByRole('button', { name: 'Dismiss' }).click();
  await page.goto('#/');
  await playAndDie(page);
  await expect(notice).toHaveCount(0);
}

test('with site data blocked in the browser’s settings, it plays and says so once', async ({
  site,
}, info) => {
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  const context = await openProfile(info.outputPath('profile'), site.url, blocked);
  const page = await context.newPage();
  await playAndDie(page);
  await expectSaidOnce(page, 'blocking storage');
  await page.goto('#/');
  await expect(page.getByText('Overall best 1')).toBeVisible();
  await context.close();
});

test('with storage full, it plays, says so once and keeps what it had', async ({ site }, info) => {
  const before = await openProfile(info.outputPath('profile'), site.url);
  await store(await before.newPage(), SCORE);
  // Chromium remembers for a while how much room there was.
  await before.close();
  const context = await openProfile(info.outputPath('profile'), site.url);
  const page = await context.newPage();
  const client = await context.newCDPSession(page);
  await client.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  await playAndDie(page);
  await expectSaidOnce(page, 'Storage is full');
  await page.goto('#/scores/classic');
  await expect(page.getByText('Zoë')).toBeVisible();
  expect(await stored(page, 'score/')).toEqual(SCORE);
  await context.close();
});

test('damaged records are set aside, and the rest loads', async ({ page }) => {
  // The fixture's saved game is well formed, but its inputs do not lead where it says.
  await store(page, { ...RECORDS, 'score/torn': { version: 1, data: 'torn' } });
  await page.goto('#/scores/classic');
  await expect(page.getByText('Zoë')).toBeVisible();
  await expect(page.getByText('A damaged score')).toBeVisible();
  await openGame(page, 'classic');
  await expect(page.getByText('A damaged saved game')).toBeVisible();
  expect(Object.values(await stored(page, 'aside/'))).toEqual([
    RECORDS['save/classic'],
    { version: 1, data: 'torn' },
  ]);
});

test('a saved game from a newer version is left untouched', async ({ page }) => {
  const newer = { 'save/classic': { version: 2, data: 'from the future' } };
  await store(page, newer);
  await playAndDie(page);
  await expectSaidOnce(page, 'newer version');
  expect(await stored(page, 'save/')).toEqual(newer);
  expect(await countStored(page, 'score/')).toBe(2);
});

test('a database from a newer version is left untouched', async ({ page }) => {
  await store(page, SCORE, 2);
  await playAndDie(page);
  await expectSaidOnce(page, 'newer version');
  expect(await stored(page)).toEqual(SCORE);
});

test('a game begun while the database is out of reach leaves the saved game to be continued', async ({
  page,
}) => {
  const pausedAfter = async (steps) => {
    await page.keyboard.press('Space');
    await takeSteps(page, steps);
    await page.keyboard.press('p');
    return state(page);
  };
  await holdFrames(page);
  await openGame(page, 'classic?seed=1');
  const earlier = await pausedAfter(3);
  await expect.poll(async () => (await stored(page))['save/classic']?.data.recording.steps).toBe(3);

  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (!sessionStorage.isMended) throw new DOMException('Connection lost.', 'UnknownError');
      return open.apply(this, args);
    };
  });
  await page.goto('#/');
  await page.reload();
  await openGame(page, 'classic?seed=2');
  await pausedAfter(2);
  await page.evaluate('sessionStorage.isMended = true');
  await expect(page.getByText('Your earlier saved game is safe')).toBeVisible();
  await expect.poll(() => countStored(page, 'save/')).toBe(2);

  await page.reload();
  expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ seed: 2, step: 2 });
  await page.keyboard.press('Space');
  await advance(page, 1300);
  expect((await runRound(page)).phase).toBe('over');
  await page.goto('#/');
  await button(page, 'Continue Classic').click();
  expect(await until(page, ({ phase }) => phase === 'paused')).toEqual(earlier);
});

test('with storage full, a reload and the error screen name what is not saved, and Back up holds it', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  await playAndDie(page);
  await page.goto('#/');
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.evaluate(() => location.reload());
  await expect(page.locator('.notice', { hasText: /scores.* are not saved/ })).toContainText('Back up');

  // The backup's code came as soon as storage failed.
  await page.context().setOffline(true);
  await page.evaluate(() => {
    const error = new Error('Broken');
    error.stack = `at ${document.querySelector('script[type=module]').src}`;
    dispatchEvent(new ErrorEvent('error', { error }));
  });
  await expect(page.getByRole('alert')).toContainText(/This visit’s scores.* are not saved/);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
  const { kinds } = JSON.parse(readFileSync(await file.path(), 'utf8'));
  expect(kinds.find(({ name }) => name === 'score').records).toMatchObject([{ score: 1 }]);
  await page.context().setOffline(false);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload anyway').click()]);

  await startEndlessGame(page);
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(page.getByText('Saved', { exact: true })).toHaveCount(0);
});
