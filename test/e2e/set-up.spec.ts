import { readFileSync } from 'node:fs';
import { pack } from '../../src/formats/link-code';
import {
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
import { button, eatApples, playToTheEnd, pressBehind, runRound, shareFirst } from '../support/playing';
import { stored } from '../support/stored';

test.use({ ...PHONE, serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => holdFrames(page));

const isReady = ({ phase }) => phase === 'ready';
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const tags = (page) => page.locator('.tags');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const straightOn = (page) => playToTheEnd(page, () => page.keyboard.press('Space'));

async function openOptions(page) {
  await button(page, 'Options').click();
  await button(page, 'Apply').waitFor();
  await page.locator('details').evaluateAll((all) => all.map((group) => group.setAttribute('open', '')));
}

async function halveSpeed(page) {
  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: 'Half speed' }).check();
}

test('half speed is marked wherever the score goes, and a race survives Watch and a reload', async ({
  page,
}) => {
  await halveSpeed(page);
  await openGame(page, 'classic?size=small&seed=4');
  await eatApples(page, 1);
  const { score } = await straightOn(page);
  await expect(page.locator('.result')).toContainText('Half speed');
  await shareFirst(page);
  await expect.poll(() => clipboard(page)).toContain(`${score} in Classic at half speed.`);
  const link = (await clipboard(page)).split('\n').at(-1);

  await pressBehind(page, 'Scores');
  await page.getByRole('button', { name: /^Watch the replay/ }).click();
  await expect(tags(page)).toContainText('Half speed');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).assist).toBe(true);
  await page.goto(link);
  await expect(page.locator('.challenge')).toContainText('Half speed');

  await button(page, 'Race the ghost').click();
  await pressBehind(page, 'Watch', 'How to play');
  await page.getByRole('radio', { name: '16×' }).waitFor();
  await page.goBack();
  await expect(tags(page)).toContainText(`Racing a half-speed ghost with ${score}`);
  await page.reload();
  await expect(tags(page)).toContainText(`Racing a half-speed ghost with ${score}`);
  expect((await until(page, isReady)).seed).toBe(4);
});

test('a pack in Slither is played again after Continue and New game', async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, y) => (y % 39 === 0 ? '#'.repeat(40) : `#${'.'.repeat(38)}#`));
  const level = (name) => `name: ${name}\n${rows.with(5, `#..###${'.'.repeat(33)}#`).join('\n')}\n`;
  await page.goto(`#/level/${await pack(`${level('One')}\n${level('Two')}`)}`);
  await button(page, 'Play in Slither').click();
  const first = await until(page, isReady);
  await page.keyboard.press('Space');
  await takeSteps(page, 2);
  await page.goto('#/');
  await button(page, 'Continue Slither').click();
  await button(page, 'New game').click();
  await button(page, 'Start new game').click();
  expect((await until(page, isReady)).rows[5]).toBe(first.rows[5]);
  await expect(tags(page)).toHaveText('2 own levels');
});

test('Bug Hunt’s sides are the form’s, a saved preset is in force, and Defaults resets all', async ({
  page,
}) => {
  expect((await openGame(page, 'bug-hunt')).turned).toBe(true);
  await openOptions(page);
  await box(page, 'Width').fill('30');
  await box(page, 'Height').fill('20');
  await page.getByRole('radiogroup', { name: 'Top wall' }).getByRole('radio', { name: 'Deadly' }).check();
  await box(page, 'Preset name').fill('Attic');
  await button(page, 'Save preset').click();
  const { turned, edges } = await until(page, ({ width, turned }) => width === 30 && !turned);
  await button(page, 'Close').click();
  expect([turned, edges.top, edges.right]).toEqual([false, 'deadly', 'wrap']);
  await expect(tags(page)).toHaveText('Attic');
  const { view } = await page.evaluate(() => window.snakeGarden.state());
  expect(view.width).toBeCloseTo(30 * view.cell);
  expect(view.height).toBeCloseTo(20 * view.cell);
  expect(view.x + view.width / 2).toBeCloseTo(195, -0.5);

  await openGame(page, 'slither?seed=7&level=3&senior=true');
  await openOptions(page);
  await button(page, 'Defaults').click();
  await button(page, 'Apply').click();
  await until(page, ({ level, seed }) => level === 1 && seed !== 7);
  await expect(tags(page)).toHaveCount(0);
});

test('a game that never ends is finished from Paused, and its score is kept', async ({ page }) => {
  await openGame(page, 'classic?walls=wrap&seed=4');
  const { score } = await eatApples(page, 1);
  await button(page, 'Pause').click();
  await pressBehind(page, 'Finish');
  await button(page, 'Finish and keep score').click();
  await expect(page.getByText('No. 1')).toBeVisible();
  expect(await state(page)).toMatchObject({ phase: 'over', score });
  expect(await stored(page, 'save/')).toEqual({});
  await pressBehind(page, 'Scores');
  await page.getByRole('button', { name: /^Watch the replay/ }).click();
  await expect(page.getByRole('heading', { name: `Score ${score}` })).toBeVisible();
});

test('a finger that was down before the crash leaves the result, and a 0 has no rank', async ({ page }) => {
  await openGame(page, 'classic?seed=1');
  await page.keyboard.press('ArrowUp');
  await takeSteps(page);
  const hand = await finger(page);
  await hand.down([195, 200]);
  const end = await runRound(page);
  await button(page, 'Play again').waitFor();
  await hand.up();
  await expect.poll(async () => Object.keys(await stored(page, 'finished/'))).toHaveLength(1);
  expect(await state(page)).toMatchObject({ phase: 'over', score: 0, step: end.step });
  await expect(page.locator('.game-frame')).not.toContainText(/No\. 1|Best/);
});

test('a daily game shares the score on screen, and Play again after midnight is the new day’s', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const RealDate = Date;
    window.day = 4;
    window.Date = class extends RealDate {
      constructor(...given) {
        super(...(given.length > 0 ? given : [2027, 0, window.day, 12]));
      }
    };
  });
  await halveSpeed(page);
  await page.goto('#/today');
  const { seed } = await until(page, isReady);
  await expect(tags(page)).toContainText('Jan 4');
  const { score } = await straightOn(page);
  await shareFirst(page);
  await expect.poll(() => clipboard(page)).toContain(`: ${score} at half speed`);
  await page.evaluate(() => Object.assign(window, { day: 5 }).day);
  await advance(page, 500, 100);
  await button(page, 'Play again').click();
  await expect(tags(page)).toContainText('Jan 5');
  expect((await until(page, isReady)).seed).not.toBe(seed);
});

test('at 320 px no message is cut, and Paused leads to Options and Levels', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, 'serpentine');
  await button(page, 'How to play').click();
  const warning = page.getByRole('dialog').getByText('keep away from its head');
  await warning.scrollIntoViewIfNeeded();
  await expect(warning).toBeInViewport({ ratio: 0.99 });

  await openGame(page, 'slither?seed=1');
  await expect(button(page, 'Use screen directions')).toHaveCount(0);
  await page.keyboard.press('Space');
  await runRound(page);
  const message = page.locator('.ticker p span');
  await expect(message).toHaveText(/^Spencer ran into .* Ready\?$/);
  await expect(message).toBeInViewport({ ratio: 1 });
  expect(await message.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);

  await button(page, 'Pause').click();
  const paused = await state(page);
  await button(page, 'More').click();
  await expect(button(page, 'Levels')).toBeInViewport({ ratio: 1 });
  await button(page, 'Close').click();
  await openOptions(page);
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await state(page)).toEqual(paused);
});
