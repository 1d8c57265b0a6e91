import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  advance,
  expect,
  finger,
  holdFrames,
  openGame,
  PHONE,
  state,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { gamepads, PAD } from '../support/gamepads';
import { button, heading } from '../support/playing';
import { stored } from '../support/stored';

const WAYS = { u: 'up', r: 'right', d: 'down', l: 'left' };
const STROKES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const RUNS = readFileSync('assets/levels/journey-runs.txt', 'utf8');
const runOf = (garden) =>
  [...new RegExp(`^${garden} (\\w+)`, 'm').exec(RUNS)[1]].map((letter) => WAYS[letter]);

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => holdFrames(page));

test.describe('by touch', () => {
  test.use(PHONE);

  test('three gardens are cleared, and their stars are there after a restart', async ({ page, context }) => {
    test.slow();
    const touch = await finger(page);
    const swipe = async (way) => {
      const at = (distance) => [195 + STROKES[way][0] * distance, 200 + STROKES[way][1] * distance];
      await touch.down(at(0));
      for (const distance of [30, 60]) await touch.move(at(distance));
      await touch.up();
    };
    const isAt = (garden) => until(page, ({ level, phase }) => level === garden && phase === 'ready');

    await page.goto('#/journey');
    await expect(page.getByRole('button', { name: /^11\. / })).toBeDisabled();
    await page.getByRole('button', { name: /^Start 1\./ }).tap();
    await isAt(1);
    for (const garden of [1, 2]) {
      for (const stretch of runOf(garden)
        .join(' ')
        .match(/(\w+)( \1)*/g)) {
        const ways = stretch.split(' ');
        await swipe(ways[0]);
        await takeSteps(page, ways.length);
      }
      expect(await state(page)).toMatchObject({ phase: 'won', stars: 3 });
      await expect(page.locator('.counted-stars').getByRole('img')).toHaveAccessibleName('3 of 3 stars');
      await button(page, 'Next garden').tap();
      await isAt(garden + 1);
    }

    const [first, second, ...rest] = runOf(3);
    await swipe(first);
    await advance(page, 200);
    const afterOne = await state(page);
    expect(afterOne.step).toBe(1);
    await button(page, `Go ${second}`).tap();
    await advance(page, 20);
    expect((await state(page)).step).toBe(2);
    await button(page, 'Undo').tap();
    await advance(page, 20);
    expect(await state(page)).toEqual(afterOne);

    await expect.poll(async () => (await stored(page))['save/journey']?.data.level).toBe(3);
    await page.reload();
    expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ level: 3, step: 1 });
    await button(page, 'Resume').tap();
    for (const way of [second, ...rest]) {
      await swipe(way);
      await advance(page, 20);
    }
    expect(await state(page)).toMatchObject({ phase: 'won', stars: 3 });
    await button(page, 'Back').tap();
    await expect(page).toHaveURL(/#\/journey$/);
    await expect(page.getByRole('img', { name: '9 of 180 stars' })).toBeVisible();

    const restarted = await context.newPage();
    await page.close();
    await restarted.goto('#/journey');
    await expect(restarted.getByRole('img', { name: '9 of 180 stars' })).toBeVisible();
    await expect(restarted.getByRole('button', { name: /^Continue 4\./ })).toBeVisible();
    expect(await accessibilityFaults(restarted)).toEqual([]);
    await restarted.getByRole('button', { name: /^3\. .*, puzzle, 3 stars$/ }).tap();
    await button(restarted, 'Watch best run').tap();
    await until(restarted, ({ game, level }) => game === 'journey' && level === 3);
  });

  test('the path of puzzles passes by the gardens in real time, and reaches the pinwheels', async ({
    page,
  }) => {
    const solve = async (level) => {
      await until(page, (now) => now.level === level && now.phase === 'ready');
      for (const way of runOf(level)) {
        await button(page, `Go ${way}`).tap();
        await advance(page, 20);
      }
      expect(await state(page)).toMatchObject({ phase: 'won', stars: 3 });
    };
    await page.goto('#/journey');
    await button(page, 'Puzzles').tap();
    await expect(page.getByRole('button', { name: /^61\. / })).toBeDisabled();
    await page.getByRole('button', { name: /^Start 3\./ }).tap();
    await solve(3);
    await button(page, 'Next garden').tap();
    await until(page, ({ level }) => level === 5);

    await page.goto('#/play/journey?level=73');
    await button(page, 'Rules').tap();
    await expect(page.getByRole('dialog').getByText('A pinwheel swaps head and tail, once')).toBeVisible();
    await page.keyboard.press('Escape');
    await solve(73);
    await page.goto('#/journey');
    await expect(page.getByRole('img', { name: '6 of 216 stars' })).toBeVisible();
  });
});

test('a puzzle is played by keys and by ear, and a hint costs the third star', async ({ page }) => {
  const press = async (key) => {
    await page.keyboard.press(key);
    await advance(page, 20);
    return state(page);
  };
  const go = (way) => press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  const spoken = page.locator('.narrator [aria-live]');
  await openGame(page, 'journey?level=3');
  await expect(spoken).toHaveText('Column 4, row 5. Up: free. Right: fruit. Down: your body. Left: fruit.');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('l');
  await expect(spoken).toContainText('Column 4, row 1: shut exit.');

  expect(heading(await go('left'))).toBe('left');
  await expect(spoken).toContainText('Fruit eaten, 4 left. Column 3, row 5. Up: flower.');
  expect((await go('up')).step).toBe(1);
  await expect(spoken).toContainText('Blocked.');
  await press('r');
  await until(page, ({ step }) => step === 0);

  await press('h');
  await expect(spoken).toHaveText(/^Go \w+\. 16 steps to go\.$/);
  await expect(page.locator('.hint-arrow')).toBeVisible();
  await go('up');
  await expect(page.locator('.hint-arrow')).toBeHidden();
  expect((await press('u')).step).toBe(0);
  for (const way of runOf(3)) await go(way);
  expect(await state(page)).toMatchObject({ phase: 'won', step: 16, stars: 2 });
  await expect(page.getByText('Three stars need a run without a hint.')).toBeVisible();
});

test('a gamepad asks for a hint at a dead end, undoes and restarts', async ({ page }) => {
  await openGame(page, 'journey?level=3');
  const pads = await gamepads(page);
  await pads.plugIn(0);
  const stepAfter = async (padButton, step) => {
    await pads.press(padButton, 0);
    await expect.poll(() => advance(page, 20).then(() => state(page))).toMatchObject({ step });
  };
  await stepAfter(PAD.RIGHT, 1);
  await stepAfter(PAD.DOWN, 2);
  await stepAfter(PAD.X, 2);
  await expect(page.locator('.ticker')).toHaveText('No way on from here. Undo 1 step.');
  await stepAfter(PAD.B, 1);
  await stepAfter(PAD.LEFT_SHOULDER, 0);
});
