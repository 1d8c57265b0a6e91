import { advance, expect, holdFrames, state, takeSteps, test, until } from '../support/browser';
import { gamepads, PAD } from '../support/gamepads';
import { button, heading } from '../support/playing';

const { A, B, LEFT_SHOULDER, START, UP, DOWN } = PAD;

test('a gamepad opens a game, steers it, pauses it, works the menus, and pauses when unplugged', async ({
  page,
}) => {
  await holdFrames(page);
  await page.goto('#/');
  await expect(button(page, 'Play Classic')).toBeVisible();
  const pads = await gamepads(page);
  await pads.plugIn(0);
  const press = (which) => pads.press(which, 0);
  await press(DOWN);
  await press(DOWN);
  await expect(page.locator('.game-card button:focus')).toHaveCount(1);
  await button(page, 'Play Classic').focus();
  await press(A);
  await until(page, ({ phase }) => phase === 'ready');

  await press(UP);
  expect(heading(await takeSteps(page))).toBe('up');
  await pads.tilt(0, [0.9, 0.2]);
  expect(heading(await takeSteps(page))).toBe('right');
  await press(LEFT_SHOULDER);
  expect(heading(await takeSteps(page))).toBe('up');

  await press(START);
  await expect(button(page, 'Resume')).toBeFocused();
  await press(DOWN);
  await press(A);
  await expect(page.getByRole('dialog', { name: 'Start a new game?' })).toBeVisible();
  await press(B);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(START);
  await advance(page, 1300, 100);
  expect((await state(page)).phase).toBe('playing');

  await pads.unplug(0);
  expect((await state(page)).phase).toBe('paused');
});
