import { RELEASES } from '../released/fixtures';
import {
  accessibilityFaults,
  advance,
  expect,
  holdFrames,
  openGame,
  PHONE,
  SIZES,
  state,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { expectClearField } from '../support/panels';
import { button, eatApples, GAME_IDS, playToTheEnd, pressBehind } from '../support/playing';
import { store } from '../support/stored';

const ALL_SIZES = SIZES.toSpliced(3, 0, { width: 1024, height: 768 });
const ADDRESSES = [...GAME_IDS, 'journey', 'journey?level=3', 'arena'];

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const viewOf = (page) => page.evaluate(() => window.snakeGarden.state().view);

/** Where the field is at each size, with nothing on it. */
async function viewsAt(page, sizes, name) {
  const views = [];
  for (const size of sizes) {
    await page.setViewportSize(size);
    views.push(await expectClearField(page, `${name} at ${size.width}×${size.height}`));
  }
  return views;
}

async function start(page) {
  await page.keyboard.press('Space');
  if ((await state(page)).players) await advance(page, 2800, 700);
}

for (const [name, use, sizes, addresses] of [
  ['in English', { hasTouch: true }, [{ width: 568, height: 320 }, ...ALL_SIZES], ADDRESSES],
  ['in German at 200% text', { hasTouch: true, locale: 'de-DE' }, ALL_SIZES.slice(0, 3), ADDRESSES],
  ['with only a keyboard', {}, [ALL_SIZES[0], ALL_SIZES[4]], ['slither', 'arena']],
])
  test.describe(name, () => {
    test.use(use);

    test('nothing lies on the field when ready or paused, and it stays put', async ({ page }) => {
      test.slow();
      const client = await page.context().newCDPSession(page);
      if (use.locale) await client.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
      await holdFrames(page);
      for (const address of addresses) {
        await page.goto('#/');
        await page.goto(`#/play/${address}`);
        // The puzzle replaces the garden before it.
        if (address.includes('?')) await page.locator('dialog .danger').click();
        await until(page, ({ phase }) => phase === 'ready');
        const ready = await viewsAt(page, sizes, `${address}, ready`);
        await start(page);
        await takeSteps(page);
        expect(await expectClearField(page, `${address}, playing`)).toEqual(ready.at(-1));
        await page.keyboard.press('p');
        await expect(page.locator('.bar.interrupts')).toBeVisible();
        const paused = await viewsAt(page, sizes.toReversed(), `${address}, paused`);
        // A close view follows the head, so only its cells are compared.
        expect(paused.map(({ cell }) => cell)).toEqual(ready.map(({ cell }) => cell).reverse());
      }
    });
  });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a result has one main button, the crash in view and the next goal, and asks for a name once', async ({
    page,
  }) => {
    await holdFrames(page);
    await openGame(page, 'classic?size=tall&seed=3');
    const view = await expectClearField(page, 'ready');
    expect((view.width * view.height) / (390 * 844)).toBeGreaterThanOrEqual(0.6);
    expect(await page.locator('.surroundings').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    await expect(page.locator('.bar button')).toHaveText(['Start', 'Modes', 'Options', 'How to play']);

    await page.keyboard.press('Space');
    await eatApples(page, 2);
    await playToTheEnd(page, () => page.keyboard.press('ArrowUp'));
    await expect(page.locator('.next-goal')).toContainText('23 more apples: the Candy pattern');
    await expect(page.locator('.result button')).toHaveText(['Play again', 'Share', 'More']);
    await expect(page.getByPlaceholder('Your name')).toBeVisible();
    expect(await expectClearField(page, 'result')).toEqual(view);
    await viewsAt(page, ALL_SIZES, 'result');
    await expect(page.locator('.best-scores li')).toHaveText(['1Player2']);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.setViewportSize(SIZES[0]);
    await button(page, 'Play again').tap();
    await until(page, ({ phase }) => phase === 'ready');
    await expectClearField(page, 'ready again');
    await page.keyboard.press('Space');
    await eatApples(page, 1);
    await playToTheEnd(page, () => page.keyboard.press('ArrowDown'));
    await expect(page.locator('.final-score')).toContainText('No. 2');
    await expect(page.getByPlaceholder('Your name')).toHaveCount(0);
    await expectClearField(page, 'a crash at the foot');
    await pressBehind(page, 'Change name');
    await expect(page.getByPlaceholder('Your name')).toBeFocused();
    await expectClearField(page, 'with the name box');
  });

  test('the largest pad and a notice have room of their own', async ({ page }) => {
    const chosen = Object.entries({ touchControls: 'pad', buttonSize: 'huge' });
    await store(
      page,
      Object.fromEntries(
        chosen.map(([name, value]) => [`setting/${name}`, { version: 1, data: { name, game: null, value } }]),
      ),
    );
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await holdFrames(page);
    await page.goto('./#/play/classic?seed=132');
    await until(page, ({ phase }) => phase === 'ready');
    await page.keyboard.press('p');
    await viewsAt(page, SIZES.slice(0, 3).reverse(), 'paused');
    await button(page, 'Resume').tap();
    await playToTheEnd(page, () => page.keyboard.press('ArrowUp'));
    await expect(page.locator('.game-frame > .notices .notice')).toBeVisible();
    await expect(page.locator('.panel .notice')).toHaveCount(0);
    await viewsAt(page, SIZES.slice(0, 3), 'result');
  });

  test('rule pictures come once for a game, a mode and a piece, and hold nothing up', async ({ page }) => {
    await holdFrames(page);
    const rules = page.locator('.new-rules li');
    for (const [address, captions] of [
      ['classic?seed=1', [/Eat and grow/, /flowers/, /bite yourself/]],
      ['classic?seed=1&portals=true', [/come out at the other/]],
      ['classic?seed=1&portals=true&night=true', [/Light falls/]],
      ['journey?level=51', [/stone/]],
    ]) {
      await openGame(page, address);
      await expect(rules).toHaveText(captions);
      await page.keyboard.press('ArrowUp');
      await until(page, ({ phase }) => phase === 'playing');
      await expect(rules).toHaveCount(0);
      await page.goto('#/');
    }
    await openGame(page, 'classic?seed=1&night=true');
    await expect(button(page, 'Start')).toBeVisible();
    await expect(rules).toHaveCount(0);
    await button(page, 'How to play').tap();
    await expect(page.locator('.lessons li')).toHaveCount(4);
  });

  test('a lobby cannot be paused, and keeps off the field with a friend in it', async ({ page }) => {
    await holdFrames(page);
    await openGame(page, 'arena');
    await expect(button(page, 'More rivals')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.locator('.hud-corner button')).toBeDisabled();
    expect((await state(page)).phase).toBe('ready');
    await button(page, 'Tap to join').tap();
    await until(page, ({ players }) => players[1].control === 'person');
    const lobby = await viewsAt(page, ALL_SIZES.slice(0, 4), 'lobby');
    await start(page);
    await page.keyboard.press('p');
    expect(await viewsAt(page, ALL_SIZES.slice(0, 4), 'paused')).toEqual(lobby);
  });

  test('a level opens with its name, and a field of tiny cells follows the head until the whole is asked for', async ({
    page,
  }) => {
    await holdFrames(page);
    await openGame(page, 'slither?seed=7');
    await expect(page.locator('.level-sign')).toHaveText('Level 1Open meadow');
    const close = await viewOf(page);
    expect(close.cell).toBeGreaterThanOrEqual(15);
    expect(close.height).toBeCloseTo(40 * close.cell);
    await expect(page.locator('.actions'), 'its buttons have room for their names').not.toHaveClass(/bare/);
    await button(page, 'Whole field').tap();
    await expect.poll(async () => (await viewOf(page)).cell).toBeLessThan(10);
    await openGame(page, 'frogs');
    await page.reload();
    await button(page, 'Close view').tap();
    await expect.poll(async () => (await viewOf(page)).cell).toBe(15);

    // As the second release stored it.
    await store(page, { 'setting/closeView': RELEASES[1].database.records['setting/closeView'] });
    await openGame(page, 'slither?seed=7');
    expect((await viewOf(page)).cell).toBe(24);
    await expect(page.locator('.small-map')).toBeVisible();

    await page.keyboard.press('Space');
    await takeSteps(page, 20);
    await expect(page.locator('.level-sign')).toHaveCount(0);
    const { view, origin, snakes } = await page.evaluate(() => window.snakeGarden.state());
    const headY = origin.y + (snakes[0].cells[0][1] + 0.5) * view.cell;
    expect(Math.abs(headY - (view.y + view.height / 2))).toBeLessThanOrEqual(view.cell + 1);
    expect(view).toMatchObject(await page.locator('canvas').boundingBox());
  });
});
