import { readFileSync } from 'node:fs';
import { RELEASES } from '../released/fixtures';
import {
  accessibilityFaults,
  expect,
  holdFrames,
  openGame,
  PHONE,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { button } from '../support/playing';
import { store } from '../support/stored';

const WARNING = 'may clear your scores';
const card = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });
const best = (game, score, assist) => ({ [`best/${game}`]: { version: 1, data: { game, score, assist } } });

test('a best says that it is of all tables, and whether it was at half speed', async ({ page }) => {
  await store(page, {
    ...best('classic', 10, true),
    ...best('frogs', 1200, false),
    ...best('oruga', 0, false),
  });
  await page.goto('#/');
  await expect(card(page, 'Classic').locator('.chip')).toHaveText(['Overall best 10', 'Half speed']);
  await expect(card(page, 'Frogs').locator('.chip')).toHaveText(['Overall best 1,200']);
  await expect(card(page, 'Oruga').locator('.chip')).toHaveCount(0);
});

test('the daily card names an earlier day’s game that Continue opens, and still leads to today’s', async ({
  page,
}) => {
  const save = RELEASES[0].database.records['save/daily'];
  const { game, seed } = save.data.recording.setup;
  await page.clock.setFixedTime(Date.parse(`${save.data.marks.daily}T12:00`) + 86_400_000);
  await store(page, { 'save/daily': save });
  await page.goto('#/');
  await expect(card(page, 'Daily game')).toContainText(
    new RegExp(`${game.replace('-', ' ')} from .* is unfinished`, 'i'),
  );
  await button(page, 'Continue Daily game').click();
  expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ game, seed });
  await page.goBack();
  await page.getByRole('link', { name: 'Today’s game' }).click();
  await expect(page).toHaveURL(/#\/daily$/);
});

test.describe('on an iPhone', () => {
  test.use({ ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('storage that may be cleared is told of once, when there is something to lose', async ({ page }) => {
    await page.goto('#/');
    await expect(button(page, 'Play Classic')).toBeVisible();
    await store(page, best('classic', 10, false));
    await page.goto('#/');
    const warning = page.getByRole('status').filter({ hasText: WARNING });
    await expect(button(warning, 'Install')).toBeVisible();
    expect(await accessibilityFaults(page)).toEqual([]);
    const [file] = await Promise.all([page.waitForEvent('download'), button(warning, 'Back up').tap()]);
    expect(readFileSync(await file.path(), 'utf8')).toContain('"score":10');

    await page.reload();
    await expect(page.getByText('Overall best 10')).toBeVisible();
    await page.evaluate(() => navigator.storage.persisted());
    await expect(warning).toHaveCount(0);
  });

  for (const [viewport, insets] of [
    [
      { width: 320, height: 568 },
      { top: 47, right: 0, bottom: 34, left: 0 },
    ],
    [
      { width: 568, height: 320 },
      { top: 0, right: 47, bottom: 21, left: 47 },
    ],
  ])
    test(`the menus and a tall dialog keep clear of a notch at ${viewport.width} px`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await store(page, RELEASES[0].database.records);
      const client = await page.context().newCDPSession(page);
      await client.send('Emulation.setSafeAreaInsetsOverride', { insets });
      const outside = (selector, bottom = Infinity) =>
        page.locator(selector).evaluateAll(
          (all, { top, left, right, bottom }) =>
            all
              .filter((each) => {
                const box = each.getBoundingClientRect();
                return (
                  box.width > 0 &&
                  (box.top < top || box.left < left || box.right > right || box.bottom > bottom)
                );
              })
              .map((each) => each.textContent),
          { ...insets, right: viewport.width - insets.right, bottom },
        );
      for (const [screen, last] of [
        ['', 'Daily game'],
        ['scores', 'Medals'],
        ['settings', 'Your data'],
        ['about', 'The originals'],
      ]) {
        await page.goto(`#/${screen}`);
        await expect(page.getByRole('heading', { name: last })).toBeVisible();
        expect(await outside('.card, .button, .chip, .notice')).toEqual([]);
      }
      await button(page, 'Their licences').tap();
      await expect(page.getByRole('dialog')).toContainText('Permission');
      await expect.poll(() => outside('dialog', viewport.height - insets.bottom)).toEqual([]);
    });
});

test.describe('on an upright phone', () => {
  test.use({ ...PHONE, serviceWorkers: 'block' });
  const isReady = ({ phase }) => phase === 'ready';

  test('Play offers the tall lawn, but not to an address or over the player’s own options', async ({
    page,
  }) => {
    await page.goto('#/');
    await expect(button(page, 'Play Daily game')).toBeInViewport({ ratio: 1 });
    await button(page, 'Play Classic').click();
    expect(await until(page, isReady)).toMatchObject({ width: 13, height: 21 });
    await page.goto('about:blank');
    await page.goto('#/play/classic');
    expect(await until(page, isReady)).toMatchObject({ width: 17, height: 15 });

    await store(page, {
      'setting/options/classic': { version: 1, data: { name: 'options', game: 'classic', value: {} } },
    });
    await page.goto('#/');
    await button(page, 'Play Classic').click();
    expect(await until(page, isReady)).toMatchObject({ width: 17, height: 15 });
  });

  test('the gentle game has the pad, and leaves Classic’s saved game and the settings alone', async ({
    page,
  }) => {
    await holdFrames(page);
    await openGame(page, 'classic?seed=7');
    await page.keyboard.press('ArrowUp');
    await takeSteps(page, 2);
    await button(page, 'Back').click();
    await page.getByRole('link', { name: 'Gentle game' }).click();
    expect(await until(page, isReady)).toMatchObject({ width: 10, height: 9 });
    await page.locator('.pad [data-action="up"]').click();
    await takeSteps(page, 2);
    await button(page, 'Back').click();
    await button(page, 'Continue Classic').click();
    expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ seed: 7, width: 17 });
    await expect(button(page, 'Turn left')).toBeVisible();
  });
});
