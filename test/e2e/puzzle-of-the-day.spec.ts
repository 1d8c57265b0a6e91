import { packLevels } from '../../src/formats/level-link';
import { readText } from '../../src/formats/levels/text';
import { accessibilityFaults, expect, finger, PHONE, state, test, until } from '../support/browser';
import { button, shareFirst } from '../support/playing';

test.use({ ...PHONE, serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

const MONDAY = '2027-01-04';
const RUN = 'lluuurrrrddllldluuurru';
const STROKES = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };

async function swipe(page, letters) {
  const touch = await finger(page);
  for (const letter of letters) {
    const { step } = await state(page);
    const at = (distance) => [195 + STROKES[letter][0] * distance, 300 + STROKES[letter][1] * distance];
    await touch.down(at(0));
    await touch.move(at(60));
    await touch.up();
    await until(page, (now) => now.step > step);
  }
}

const isReady = async (page) => {
  await until(page, ({ phase }) => phase === 'ready');
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
};

test('today’s puzzle is solved by touch, shared unspoilt, and in the calendar after a restart', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  test.slow();
  await context.clock.setFixedTime(new Date('2027-01-03T23:59'));
  await page.goto('#/puzzle');
  await isReady(page);
  // Sunday's was not begun, so it gives way at midnight.
  await context.clock.setFixedTime(new Date(`${MONDAY}T09:00`));
  await until(page, ({ par }) => par === RUN.length);
  await isReady(page);
  await swipe(page, RUN.slice(0, 3));
  await page.goto('#/');
  await button(page, 'Continue Puzzle of the day').tap();
  await button(page, 'Resume').tap();
  await until(page, ({ phase, step }) => phase === 'playing' && step === 3);
  await swipe(page, RUN.slice(3));
  await expect(page.getByText('Puzzles in a row: 1')).toBeVisible();
  await shareFirst(page, 'Share', 'Zoë');
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).toContain(`Puzzle of the day ★★★\n👣 ${RUN.length} steps · Par ${RUN.length}`);

  await page.close();
  const restarted = await context.newPage();
  await restarted.goto('#/daily');
  await expect(restarted.getByRole('button', { name: /4.*Puzzle: 3 of 3 stars$/ })).toBeVisible();
  expect(await accessibilityFaults(restarted)).toEqual([]);
  await restarted.close();

  // This friend is a day behind.
  const friend = await browser.newPage({ ...PHONE, baseURL, serviceWorkers: 'block' });
  await friend.clock.setFixedTime(new Date('2027-01-03T22:00'));
  await friend.goto(`${/#\/replay\/\S+/.exec(message)[0]}?watch`);
  await expect(friend.getByText('Solve it yourself')).toBeVisible();
  await expect(button(friend, 'Watch')).toHaveCount(0);
  await button(friend, 'Accept challenge').tap();
  await isReady(friend);
  expect(await friend.evaluate(() => history.state.launched.request.launch.rival.hidesGhost)).toBe(true);
  await swipe(friend, RUN);
  await expect(button(friend, 'Send back')).toBeVisible();
  await friend.goBack();
  await until(friend, ({ step }) => step > 0);
  await friend.close();
});

test('a pack of puzzles plays in order, and keeps its stars', async ({ page }) => {
  const levels = readText(
    'name: One\npuzzle: yes\npar: 2\n..@oE\n.....\n\nname: Two\npuzzle: yes\npar: 2\n..@o.E\n......',
  );
  await page.goto(`#/level/${await packLevels(levels, 'Pair')}`);
  await button(page, 'Play in Journey').tap();
  await isReady(page);
  await swipe(page, 'rr');
  await button(page, 'Next garden').tap();
  await until(page, ({ level }) => level === 2);
  await isReady(page);
  await swipe(page, 'rrr');
  await expect(page.getByRole('img', { name: '5 of 6 stars' })).toBeVisible();
  await page.locator('.result').getByRole('button', { name: 'Done' }).tap();
  await expect(page.getByRole('button', { name: /^One.*3 of 3 stars/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Two.*2 of 3 stars/ })).toBeVisible();
});

test('a day that has no puzzle yet is refused by name', async ({ page }) => {
  await page.clock.setFixedTime(new Date(`${MONDAY}T09:00`));
  for (const date of ['2027-01-05', '2026-02-30']) {
    await page.goto(`#/puzzle/${date}`);
    await expect(page.getByRole('alert')).toContainText(`There is no puzzle for "${date}"`);
  }
});
