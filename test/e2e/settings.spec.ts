import { expect, holdFrames, openGame, PHONE, takeSteps, test } from '../support/browser';
import { button, heading } from '../support/playing';

test.use({ serviceWorkers: 'block' });

const choose = (page, group, name) =>
  page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name, exact: true })
    .check();

test('every setting survives a restart', async ({ page, context }) => {
  const readForm = (tab) =>
    tab
      .locator('main input:not([type=file])')
      .evaluateAll((inputs) =>
        inputs.map((input) =>
          input.type === 'radio' || input.type === 'checkbox' ? input.checked : input.value,
        ),
      );
  await page.goto('#/settings');
  await page.getByText('Arrow keys in each game').click();
  await page.getByText('Your own colours').click();
  await expect(page.getByRole('radiogroup', { name: 'Slither' })).toBeVisible();
  for (const group of await page.getByRole('radiogroup').all())
    await group.locator('input:not(:checked)').last().click();
  for (const box of await page.getByRole('checkbox').all()) await box.click();
  for (const slider of await page.getByRole('slider').all()) await slider.fill('35');
  await page.getByRole('textbox', { name: 'Food' }).first().fill('🍎');
  await page.locator('input[type=color]').first().fill('#123456');
  const changed = await readForm(page);
  expect(changed).toEqual(expect.arrayContaining(['35', '🍎', '#123456']));

  const again = await context.newPage();
  await again.goto('#/settings');
  await expect.poll(() => readForm(again)).toEqual(changed);
  await page.close();
  await again.reload();
  await expect.poll(() => readForm(again)).toEqual(changed);
});

test('two colours that cannot be told apart get a warning', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByText('Your own colours').click();
  await page.getByLabel('Food').fill('#405060');
  await page.getByLabel('Ground').fill('#425262');
  await expect(page.getByText('Food and ground are hard to tell apart.')).toBeVisible();
  await button(page, 'Reset colours').click();
  await expect(page.getByText('hard to tell apart')).toHaveCount(0);
});

test('the preview follows the style at once, and night follows the system', async ({ page }) => {
  await page.goto('#/settings');
  const picture = async () => (await page.locator('.preview canvas').screenshot()).toString('base64');
  const garden = await picture();
  await choose(page, 'Style', 'Retro');
  await expect.poll(picture).not.toBe(garden);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-night');
});

test('keys are remapped, a clash is pointed out, shortcuts are refused, and all can be reset', async ({
  page,
}) => {
  await holdFrames(page);
  await page.goto('#/settings');
  await page.getByText('Keys', { exact: true }).click();
  const add = async (action, ...keys) => {
    await button(page, `Add a key for ${action}`).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await add('Up', 'Control+b', 'i');
  await expect(button(page, 'Remove B from Up')).toHaveCount(0);
  await add('Turn right', 'a');
  await expect(page.getByText('A is set for Turn right and Left. It will do Turn right.')).toHaveCount(2);
  await button(page, 'Remove ↓ from Down').click();

  await openGame(page, 'classic');
  await page.reload();
  await openGame(page, 'classic');
  const after = async (key) => {
    await page.keyboard.press(key);
    return heading(await takeSteps(page));
  };
  expect([await after('i'), await after('a'), await after('ArrowDown'), await after('s')]).toEqual([
    'up',
    'right',
    'right',
    'down',
  ]);

  await page.goto('#/settings');
  await page.getByText('Keys', { exact: true }).click();
  await button(page, 'Reset keys').click();
  await expect(button(page, 'Remove ↓ from Down')).toBeVisible();
  await expect(button(page, 'Remove I from Up')).toHaveCount(0);
});

test('half speed doubles the step', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: 'Half speed' }).check();
  expect((await openGame(page, 'frogs')).stepMs).toBe(200);
});

test('the screen is kept awake only in play, and a game can go full screen', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: 'Full screen' }).check();
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await openGame(page, 'classic?walls=wrap');
  await page.keyboard.press('Space');
  await expect
    .poll(() => page.evaluate(() => [window.locks, Boolean(document.fullscreenElement)]))
    .toEqual([1, true]);
  await page.keyboard.press('p');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the buttons can be a pad, both on one side, or gone', async ({ page }) => {
    await holdFrames(page);
    const playWith = async (group, name) => {
      await page.goto('#/settings');
      await choose(page, group, name);
      await page.goto('#/play/classic');
      await expect(page.locator('canvas')).toBeVisible();
    };
    await playWith('Button side', 'Left');
    const { x, width } = await button(page, 'Turn right').boundingBox();
    expect(x + width).toBeLessThan(220);
    await playWith('On-screen buttons', 'Swipe only');
    await expect(page.locator('.thumb-button')).toHaveCount(0);
    await playWith('On-screen buttons', 'Pad');
    await button(page, 'Go down').tap();
    expect(heading(await takeSteps(page))).toBe('down');
  });

  test('on the smallest phone, no two buttons overlap in any layout', async ({ page }) => {
    await holdFrames(page);
    await page.setViewportSize({ width: 320, height: 568 });
    for (const [kind, side] of [
      ['Turn', 'Both'],
      ['Turn', 'Right'],
      ['Pad', 'Left'],
    ]) {
      await page.goto('#/settings');
      await choose(page, 'Button size', 'Huge');
      await choose(page, 'On-screen buttons', kind);
      await choose(page, 'Button side', side);
      await openGame(page, 'bug-hunt?jump=true&wait=-1&diagonals=true');
      const boxes = await page
        .locator('.thumb-button')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes).toHaveLength(kind === 'Pad' ? 10 : 4);
      expect(
        boxes.filter((box) => box.right > 320 || boxes.some((other) => overlap(box, other))),
        `${kind}, ${side}`,
      ).toEqual([]);
    }
  });
});

for (const [device, use, count] of [
  ['a phone', PHONE, 1],
  ['a desktop', {}, 0],
  [
    'Firefox for Android',
    { ...PHONE, userAgent: 'Mozilla/5.0 (Android 14; Mobile) Gecko/140.0 Firefox/140.0' },
    0,
  ],
])
  test.describe(`on ${device}`, () => {
    test.use(use);
    test('Vibration is offered only if it works', async ({ page }) => {
      await page.goto('#/settings');
      await expect(page.getByRole('checkbox', { name: 'Half speed' })).toBeVisible();
      await expect(page.getByLabel('Vibration')).toHaveCount(count);
    });
  });
