import { advance, expect, finger, holdFrames, openGame, PHONE, state, test, until } from '../support/browser';
import { twice } from '../support/double-press';
import { gamepads, PAD } from '../support/gamepads';
import { button, runRound } from '../support/playing';

const FIELD = [195, 300];
const MATCH = 'arena?seed=1&rivals=1&rounds=1';

test.beforeEach(({ page }) => holdFrames(page));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function doubleTap(page, locator, between) {
  const point = await centreOf(locator);
  await twice(page, () => page.touchscreen.tap(...point), between);
}

/** Gives frames through any countdown, until the round has ended. */
async function playRound(page) {
  while ((await state(page)).phase === 'paused') await advance(page, 700, 100);
  return runRound(page, 2000);
}

async function expectStill(page, before) {
  await advance(page, 300);
  expect(await state(page)).toMatchObject({ phase: before.phase, step: before.step });
}

const isReady = (page) => () => until(page, ({ phase }) => phase === 'ready');

test.describe('by touch', () => {
  test.use(PHONE);

  for (const address of ['slither', 'bug-hunt?lives=3&walls=deadly', 'arena?seed=1&rivals=1']) {
    test(`a finger that rests through a crash in ${address} starts nothing, lifted or drifting`, async ({
      page,
    }) => {
      await openGame(page, address);
      const touch = await finger(page);
      await page.keyboard.press('Space');
      for (const drift of [0, 40]) {
        await touch.down(FIELD);
        const waiting = await playRound(page);
        expect(waiting.phase).toBe('ready');
        if (drift) await touch.move([FIELD[0] + drift, FIELD[1]]);
        await touch.up();
        await expectStill(page, waiting);
        await expect(page.locator('.tap-cover')).toHaveCount(0);
        await page.touchscreen.tap(...FIELD);
        await until(page, ({ phase }) => phase !== 'ready');
      }
    });
  }

  test('a finger that rests through the last crash leaves the result, even over its buttons', async ({
    page,
  }) => {
    await openGame(page, 'classic');
    await page.keyboard.press('ArrowUp');
    await runRound(page);
    await advance(page, 1000, 100);
    const again = await centreOf(button(page, 'Play again'));
    await button(page, 'Play again').tap();
    await isReady(page)();
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    await page.keyboard.press('ArrowUp');
    const touch = await finger(page);
    await touch.down(again);
    const over = await runRound(page);
    await expect(button(page, 'Play again')).toBeVisible();
    await touch.up();
    await expectStill(page, { ...over, phase: 'over' });
  });

  test('a double tap on Play, or on Resume between lives, leaves the snake ready', async ({ page }) => {
    await page.goto('#/');
    await doubleTap(page, button(page, 'Play Slither'), isReady(page));
    await expectStill(page, { phase: 'ready', step: 0 });
    await button(page, 'Start').tap();
    const waiting = await playRound(page);
    await button(page, 'Pause').tap();
    await advance(page, 20);
    await doubleTap(page, button(page, 'Resume'), isReady(page));
    await expectStill(page, { ...waiting, phase: 'ready' });
  });

  test('a double tap on Resume takes no step in a puzzle', async ({ page }) => {
    await openGame(page, 'journey?level=3');
    await page.keyboard.press('Space');
    await advance(page, 200);
    await button(page, 'Pause').tap();
    await doubleTap(page, button(page, 'Resume'), () => until(page, ({ phase }) => phase === 'playing'));
    await expectStill(page, { phase: 'playing', step: 1 });
  });

  test('a double tap that opens a question does not answer it', async ({ page }) => {
    await page.goto('#/settings');
    await button(page, 'Erase everything').scrollIntoViewIfNeeded();
    await page.evaluate(() => {
      window.clicked = [];
      addEventListener('click', ({ target }) =>
        window.clicked.push(target.closest('.tap-cover, button')?.tagName),
      );
    });
    // So that the dialog opens under the finger.
    await button(page, 'Erase everything').evaluate((it) => {
      it.style.cssText = 'position: fixed; inset: 55% 30% auto';
    });
    await doubleTap(page, button(page, 'Erase everything'), () =>
      expect(page.getByRole('dialog')).toBeVisible(),
    );
    await button(page, 'Cancel').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.evaluate(() => window.clicked)).toEqual(['BUTTON', 'DIV', 'BUTTON']);
  });
});

test('Space, Enter or a gamepad just as a match ends leaves the podium, and a moment later is a rematch', async ({
  page,
}) => {
  await openGame(page, MATCH);
  const pads = await gamepads(page);
  await pads.plugIn(0);
  let now = await state(page);
  while (now.phase === 'ready') {
    await page.keyboard.press('Space');
    now = await playRound(page);
  }
  await expect(button(page, 'Rematch')).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  for (const late of [PAD.A, PAD.B, PAD.START]) await pads.press(late, 0);
  await page.keyboard.down('Space');
  await advance(page, 1000, 100);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expectStill(page, now);
  await expect(button(page, 'Rematch')).toBeFocused();
  await page.keyboard.press('Space');
  await until(page, ({ step }) => step === 0);
});

test('a stick that is held through a crash starts nothing as it drifts', async ({ page }) => {
  await openGame(page, 'slither');
  const pads = await gamepads(page);
  await pads.plugIn(0);
  const hold = (axes) =>
    page.evaluate((axes) => {
      window.pads[0].axes = axes;
      return window.polled(2);
    }, axes);
  await hold([1, 0]);
  const waiting = await playRound(page);
  expect(waiting.step).toBeGreaterThan(0);
  await hold([0, -1]);
  await expectStill(page, waiting);
  await hold([0, 0]);
  await hold([0, -1]);
  await until(page, ({ phase }) => phase === 'playing');
});

test('a double click on Play opens the ready screen, and a single one there starts the game', async ({
  page,
}) => {
  await page.goto('#/');
  const point = await centreOf(button(page, 'Play Classic'));
  await twice(page, () => page.mouse.click(...point), isReady(page));
  await expectStill(page, { phase: 'ready', step: 0 });
  await button(page, 'Start').click();
  await until(page, ({ phase }) => phase === 'playing');
});

test('Enter held down opens a dialog, and does not go on to close it', async ({ page }) => {
  await page.goto('#/settings');
  await button(page, 'Erase everything').focus();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
