import { expect, finger, holdFrames, openGame, PHONE, takeSteps, test, until } from '../support/browser';
import { button, eatApples, runRound } from '../support/playing';

/** Sends a key as a keyboard with another layout would. */
async function keyboard(page) {
  const client = await page.context().newCDPSession(page);
  return {
    async press(fields) {
      for (const type of ['rawKeyDown', 'keyUp'])
        await client.send('Input.dispatchKeyEvent', { type, ...fields });
    },
    compose: (text) => client.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 }),
    commit: (text) => client.send('Input.insertText', { text }),
  };
}

test('the Enter that confirms a composed name leaves the focus in the box', async ({ page }) => {
  await holdFrames(page);
  await openGame(page, 'classic?seed=1');
  await eatApples(page, 1);
  await runRound(page);
  const box = page.getByPlaceholder('Your name');
  await box.focus();
  const keys = await keyboard(page);
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await keys.compose('へび');
  await keys.press(enter);
  await keys.commit('蛇');
  // Safari's order: the key comes after the composition has ended.
  await keys.press(enter);
  await expect(box).toBeFocused();
  await expect(box).toHaveValue('蛇');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play again')).toBeFocused();
});

test('a key is listed as its keyboard labels it, also on the next visit', async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.keyboard);
  await page.goto('#/settings');
  await page.getByText('Keys', { exact: true }).click();
  await button(page, 'Add a key for Jump').click();
  await (await keyboard(page)).press({ code: 'Semicolon', key: 'm' });
  await expect(button(page, 'Remove M from Jump')).toBeVisible();
  const next = await context.newPage();
  await next.goto('#/settings');
  await next.getByText('Keys', { exact: true }).click();
  await expect(button(next, 'Remove M from Jump')).toBeVisible();
});

test('muting suspends the audio context', async ({ page }) => {
  await holdFrames(page);
  await openGame(page, 'classic');
  const context = () => expect.poll(() => page.evaluate(() => window.Howler.ctx.state));
  await page.keyboard.press('m');
  await page.keyboard.press('ArrowUp');
  await takeSteps(page, 2);
  await context().toBe('suspended');
  await page.keyboard.press('m');
  await context().toBe('running');
});

test.describe('on a tablet with Safari’s rules', () => {
  test.use(PHONE);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      // The test's own scripts would count as a user activation, so the page is given one that only a lift sets.
      const activation = { isActive: false };
      Object.defineProperty(navigator, 'userActivation', { value: activation });
      for (const type of ['pointerdown', 'pointerup'])
        addEventListener(type, () => Object.assign(activation, { isActive: type === 'pointerup' }), true);
      window.asked = [];
      const ask = (what) => window.asked.push(activation.isActive ? what : `${what} refused`);
      navigator.wakeLock.request = async () => {
        ask('lock');
        if (!activation.isActive) throw new Error('Not allowed');
        return { release: () => window.asked.push('release') };
      };
      Element.prototype.requestFullscreen = async () => ask('full screen');
    }),
  );
  const asked = (page) => expect.poll(() => page.evaluate(() => window.asked.toSorted()));

  test('a game begun by a turn button asks for full screen and the wake lock when the finger lifts', async ({
    page,
  }) => {
    await holdFrames(page);
    await page.goto('#/settings');
    await page.getByLabel('Full screen').tap();
    await openGame(page, 'classic');
    await page.evaluate(() => {
      window.asked = [];
      addEventListener('touchstart', (event) => Object.assign(window, { guarded: event.defaultPrevented }));
    });
    const { x, y } = await button(page, 'Turn left').boundingBox();
    const touch = await finger(page);
    await touch.down([x + 20, y + 20]);
    await takeSteps(page, 2);
    await touch.up();
    await asked(page).toEqual(['full screen', 'lock']);
    expect(await page.evaluate(() => window.guarded)).toBe(true);
  });

  test('watching holds the wake lock from the first touch until it is paused', async ({ page }) => {
    await page.goto('#/watch/classic');
    await until(page, ({ step }) => step > 0);
    await asked(page).toEqual(['lock refused']);
    await page.touchscreen.tap(195, 300);
    await asked(page).toEqual(['lock', 'lock refused']);
    await button(page, 'Pause').tap();
    await asked(page).toEqual(['lock', 'lock refused', 'release']);
  });
});
