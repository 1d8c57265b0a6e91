import { readFileSync } from 'node:fs';
import { RELEASES } from '../released/fixtures';
import {
  accessibilityFaults,
  advance,
  expect,
  holdFrames,
  openGame,
  PHONE,
  SIZES,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { expectClearField } from '../support/panels';
import { button, eatApples } from '../support/playing';
import { store, stored } from '../support/stored';

const WARNING = 'may clear your scores';
const card = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });
const best = (game, score, assist) => ({ [`best/${game}`]: { version: 1, data: { game, score, assist } } });

const record = (kind, id, data) => ({ [`${kind}/${id}`]: { version: 1, data } });
const day = (date) => record('daily', date, { date, score: 30, assist: false, zone: 0 });

function saveWith(game, score) {
  const save = structuredClone(RELEASES[0].database.records[`save/${game}`]);
  save.data.recording.score = score;
  return { [`save/${game}`]: save };
}

test.describe('for a returning player', () => {
  test.use({ timezoneId: 'UTC', serviceWorkers: 'block' });

  test('a scored game comes first, and the cards tell of stars, the streak, today and a friend’s turn', async ({
    page,
  }) => {
    const headings = page.locator('.game-card h2');
    await page.clock.setFixedTime('2027-01-03T12:00Z');
    await store(page, {
      ...saveWith('slither', 0),
      ...day('2027-01-01'),
      ...day('2027-01-02'),
      'level-best/journey/1': RELEASES[1].database.records['level-best/journey/1'],
      ...record('friend', 'abcdefghijkl', {
        id: 'abcdefghijkl',
        name: 'Ana',
        outfit: {},
        at: 1,
        date: 1,
        rounds: [],
        latest: { run: 'abc', at: 1, turn: 'mine' },
      }),
    });
    await page.goto('#/');
    await expect(headings).toHaveText([
      'Classic',
      'Journey',
      'Arena',
      'Daily game',
      'Puzzle of the day',
      'Slither',
      'Oruga',
      'Frogs',
      'Bug Hunt',
      'Serpentine',
      'Gentle game',
    ]);
    await expect(page.locator('.saved-mark')).toHaveCount(1);
    await expect(button(page, 'Continue Slither')).toBeVisible();
    await expect(card(page, 'Journey')).toContainText(/\d stars?/);
    await expect(card(page, 'Daily game')).toContainText(/Keep your streak going!2 days in a row$/);
    await expect(page.getByRole('link', { name: 'Friends Your turn' })).toBeVisible();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const widths = await page
        .locator('.home nav a')
        .evaluateAll((all) => all.map((each) => each.offsetWidth));
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
      await expect(button(page, 'Play Journey')).toBeInViewport({ ratio: 1 });
    }
    expect(await accessibilityFaults(page)).toEqual([]);

    await store(page, { ...saveWith('frogs', 10), ...day('2027-01-03') });
    await page.goto('#/');
    await expect(headings.first()).toHaveText('Frogs');
    await expect(card(page, 'Daily game')).toContainText(/You have played.*3 days in a rowBest today 30/);
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await expect(page).toHaveURL(/#\/journey\/puzzles$/);
  });
});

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

  test('storage that may be cleared is told of once, when there is enough to lose', async ({ page }) => {
    const warning = page.getByRole('status').filter({ hasText: WARNING });
    await store(page, { ...best('classic', 10, false), ...day('2026-12-01') });
    await page.goto('#/', { waitUntil: 'networkidle' });
    const place = await button(page, 'Play Classic').boundingBox();
    await expect(warning).toHaveCount(0);

    await store(page, Object.assign(...[2, 3, 4, 5].map((date) => day(`2026-12-0${date}`))));
    await page.goto('#/');
    await expect(warning).toBeInViewport();
    await expect(button(page, 'Install')).toBeVisible();
    expect((await button(page, 'Play Classic').boundingBox()).y).toBe(place.y);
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

  test('a released gentle game goes on as it was, and the next fills a basket and earns a hat', async ({
    page,
  }) => {
    await store(page, { 'save/gentle': RELEASES[1].database.records['save/gentle'] });
    await holdFrames(page);
    // The same apples in every run.
    await page.addInitScript(() => Object.assign(Math, { random: () => 0.5 }));
    await page.goto('#/');
    await button(page, 'Continue Gentle game').tap();
    expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({
      stepMs: 190,
      foodLeft: null,
    });
    await button(page, 'New game').tap();
    await page.locator('dialog .danger').tap();
    expect(await until(page, isReady)).toMatchObject({ stepMs: 320, foodLeft: 10 });
    await expect(page.getByText('10 more apples: the Apple hat')).toBeVisible();
    for (const size of [SIZES[0], SIZES[2], SIZES[1]]) {
      await page.setViewportSize(size);
      await expectClearField(page, `gentle at ${size.width}`);
    }
    const { score } = await eatApples(page, 1);
    await expect(page.getByRole('img', { name: `Basket: ${score} of 10` })).toBeVisible();
    await eatApples(page, 10 - score);
    await advance(page, 2000, 200);
    await expect(page.locator('.result')).toContainText('Your basket is full!');
    await expect(page.locator('.confetti')).toHaveCount(1);
    await button(page, 'New to wear: Apple hat').tap();
    await expect
      .poll(async () => (await stored(page))['setting/outfit']?.data.value)
      .toEqual({ hat: 'apple' });
    // A full basket cannot be beaten, so it is no challenge.
    await page.evaluate(() =>
      Object.assign(navigator, { share: async (shared) => Object.assign(window, { shared }) }),
    );
    await button(page, 'Share').tap();
    await expect.poll(() => page.evaluate(() => window.shared?.text)).toBe('Classic · 10 points');
  });

  test('the gentle game has the pad, and leaves Classic’s saved game and the settings alone', async ({
    page,
  }) => {
    await holdFrames(page);
    await openGame(page, 'classic?seed=7');
    await page.keyboard.press('ArrowUp');
    await takeSteps(page, 2);
    await button(page, 'Back').click();
    await button(page, 'Play Gentle game').click();
    expect(await until(page, isReady)).toMatchObject({ width: 10, height: 9 });
    await page.locator('.pad [data-action="up"]').click();
    await takeSteps(page, 2);
    await button(page, 'Back').click();
    await button(page, 'Continue Classic').click();
    expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ seed: 7, width: 17 });
    await expect(button(page, 'Turn left')).toBeVisible();
  });
});
