import { advance, expect, finger, holdFrames, openGame, PHONE, state, test, until } from '../support/browser';
import { gridOf } from '../support/editor';
import { gamepads, PAD } from '../support/gamepads';
import { button, runRound } from '../support/playing';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => holdFrames(page));

/** Presses the key in that place, on a keyboard where it types that character. */
async function type(page, code, key, modifiers = 0) {
  const client = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await client.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
}

const reaches = (page, step) =>
  expect.poll(() => advance(page, 20).then(() => state(page)), { intervals: [25] }).toMatchObject({ step });

async function takeTwoSteps(page) {
  // A held Undo fills the queue while the test holds the frames back.
  await advance(page, 1000, 100);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await reaches(page, 2);
}

async function hold(page, locator, check) {
  const { x, y } = await locator.boundingBox();
  const touch = await finger(page);
  await touch.down([x + 20, y + 20]);
  await check();
  await touch.up();
}

test('a letter’s shortcut is on the key that types it, unless that key steers', async ({ page }) => {
  const CTRL = 2;
  await openGame(page, 'journey?level=3');
  for (const [layout, ...key] of [
    ['German', 'KeyY', 'z'],
    ['Dvorak', 'KeyF', 'u'],
    ['French', 'KeyW', 'z', CTRL],
    ['Russian', 'KeyZ', 'я', CTRL],
  ]) {
    await test.step(layout, async () => {
      await takeTwoSteps(page);
      for (const step of [1, 0]) await type(page, ...key).then(() => reaches(page, step));
    });
  }
  // On a French keyboard Z steers, and Undo's button names another key.
  await type(page, 'KeyW', 'z');
  await reaches(page, 1);
  await expect(button(page, 'Undo').locator('kbd')).toHaveText('U');
  await type(page, 'KeyR', 'p');
  await until(page, ({ phase }) => phase === 'paused');
  await page.keyboard.press('Space');
  await type(page, 'Semicolon', 'm');
  await page.keyboard.press('Escape');
  await button(page, 'More').click();
  await expect(button(page, 'Unmute')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Undo goes on while its key, its button or a gamepad’s is held', async ({ page }) => {
    await openGame(page, 'journey?level=3');
    await takeTwoSteps(page);
    await page.keyboard.down('z');
    await page.keyboard.down('z');
    await page.keyboard.up('z');
    await reaches(page, 0);

    await takeTwoSteps(page);
    await hold(page, button(page, 'Undo'), () => reaches(page, 0));

    await takeTwoSteps(page);
    const pads = await gamepads(page);
    await pads.plugIn(0);
    await page.evaluate((held) => Object.assign(window.pads[0].buttons[held], { pressed: true }), PAD.B);
    await reaches(page, 0);
    await pads.unplug(0);

    await page.goto('#/editor');
    const at = await gridOf(page);
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    for (const x of [2, 4, 6]) await page.touchscreen.tap(...at(x, 2));
    for (const name of ['Undo', 'Redo']) {
      await expect(button(page, name)).toBeEnabled();
      await hold(page, button(page, name), () => expect(button(page, name)).toBeDisabled());
    }
  });

  test('what the host forbids is absent, and the game plays', async ({ page, site }) => {
    const forbidden = [
      'gamepad',
      'screen-wake-lock',
      'fullscreen',
      'web-share',
      'clipboard-read',
      'clipboard-write',
    ];
    await page.route(site.url, async (route) => {
      const response = await route.fetch();
      const policy = forbidden.map((feature) => `${feature}=()`).join(', ');
      await route.fulfill({ response, headers: { ...response.headers(), 'permissions-policy': policy } });
    });
    await page.addInitScript(() => {
      const refuse = () => Promise.reject(new DOMException('Forbidden', 'SecurityError'));
      Object.assign(navigator.storage, { persist: refuse, persisted: refuse });
      Object.assign(navigator.locks, { request: refuse, query: refuse });
      navigator.vibrate = () => false;
    });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await openGame(page, 'classic');
    await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow('permissions policy');
    await button(page, 'Start').tap();
    await runRound(page);
    await button(page, 'Share').tap();
    await expect(page.getByRole('dialog').getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/replay/);
    await page.goto('#/settings');
    await expect(page.getByRole('heading', { name: 'Playing' })).toBeVisible();
    await expect(page.getByText(/^(Full screen|Keep the screen on)$/)).toHaveCount(0);
    expect(errors).toEqual([]);
  });
});

test.describe('in a mirrored layout', () => {
  test.use({ locale: 'ar' });

  test('a gamepad moves the focus and a slider the way that it is pushed', async ({ page }) => {
    await page.goto('#/settings');
    const slider = page.getByRole('slider').first();
    await slider.fill('50');
    const pads = await gamepads(page);
    await pads.plugIn(0);
    for (const [way, key] of [
      [PAD.LEFT, 'ArrowRight'],
      [PAD.RIGHT, 'ArrowLeft'],
    ]) {
      await pads.press(way, 0);
      await expect(slider).not.toHaveValue('50');
      await slider.press(key);
      await expect(slider).toHaveValue('50');
    }

    await openGame(page, 'classic');
    await page.keyboard.press('Escape');
    const main = page.locator('.panel .tools .primary');
    await expect(main).toBeFocused();
    await pads.press(PAD.LEFT, 0);
    expect((await page.locator(':focus').boundingBox()).x).toBeLessThan((await main.boundingBox()).x);
  });
});
