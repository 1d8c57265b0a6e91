import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  advance,
  expect,
  goOffline,
  holdFrames,
  openGame,
  state,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { button, eatApples, playToTheEnd, pressBehind, shareFirst } from '../support/playing';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => holdFrames(page));

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const straightOn = (page) => playToTheEnd(page, () => page.keyboard.press('Space'));

/** A game of Classic with a pause and a reload in the middle. */
async function playAcrossAReload(page) {
  await openGame(page, 'classic?seed=4');
  await eatApples(page, 1);
  await button(page, 'Back').click();
  await expect(button(page, 'Continue Classic')).toBeVisible();
  await page.reload();
  await button(page, 'Continue Classic').click();
  await until(page, ({ phase }) => phase === 'paused');
  await page.keyboard.press('x');
  await advance(page, 1300, 100);
  await eatApples(page, 1);
  return straightOn(page);
}

test('a high score’s replay plays, pauses, seeks, and verifies on the command line', async ({ page }) => {
  const end = await playAcrossAReload(page);
  await pressBehind(page, 'Scores');
  await expect(page.locator('.score-list')).toContainText('Chosen seed');
  await page.getByRole('button', { name: /^Watch the replay/ }).click();
  await until(page, ({ step }) => step === 0);

  await page.getByRole('slider').fill('6');
  await until(page, ({ step }) => step === 6);
  await button(page, 'Pause').click();
  await advance(page, 2000, 100);
  expect(await state(page)).toMatchObject({ phase: 'paused', step: 6 });
  await button(page, 'Resume').click();
  await page.getByRole('radio', { name: '16×' }).check();
  await advance(page, 2000, 100);
  expect(await state(page)).toEqual({ ...end, stepMs: end.stepMs / 16 });

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  const file = await download.path();
  expect(
    JSON.parse(execFileSync('node', ['bin/snake-garden.js', 'verify', file], { encoding: 'utf8' })),
  ).toEqual(end);

  const text = readFileSync(file, 'utf8');
  const openFile = async (content) => {
    await page.goto('#/scores');
    await page
      .getByLabel('Replay file')
      .setInputFiles({ name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  };
  await openFile(text.slice(0, -20));
  await expect(page.getByText(/cut short/)).toBeVisible();
  await openFile(JSON.stringify({ ...JSON.parse(text), score: 99 }));
  await expect(page.getByRole('alert')).toContainText(`It claims a score of 99, but reaches ${end.score}.`);
  await openFile(text);
  await expect(page.getByRole('heading', { name: `Score ${end.score}` })).toBeVisible();
});

test('a shared link shows a friend the score, and they race its ghost on the same seed', async ({
  page,
  browser,
}) => {
  const first = await openGame(page, 'classic');
  const { score } = await straightOn(page);
  await shareFirst(page);
  await expect.poll(() => clipboard(page)).toContain('#/replay/');
  const link = (await clipboard(page)).split('\n').at(-1);

  const friend = await browser.newPage();
  await friend.goto(link.slice(0, -12));
  await expect(friend.getByRole('alert')).toContainText('cut short');
  await friend.goto(link);
  await button(friend, 'Watch').click();
  await expect(friend.getByRole('heading', { name: `Score ${score}` })).toBeVisible();
  await button(friend, 'Race the ghost').click();
  await expect(friend.getByText(`Challenge · ${score} point`)).toBeVisible();
  expect(await until(friend, ({ phase }) => phase === 'ready')).toMatchObject({
    seed: first.seed,
    items: first.items,
  });
  await friend.keyboard.press('ArrowUp');
  await until(friend, ({ phase }) => phase === 'over');
  await expect(friend.locator('.versus')).toContainText(`A friendScore ${score}`);
  await friend.close();
});

test('a race keeps its ghost across a reload', async ({ page }) => {
  await openGame(page, 'classic?seed=4');
  await eatApples(page, 1);
  const { score } = await straightOn(page);
  await pressBehind(page, 'Scores');
  await page.getByRole('button', { name: /^Watch the replay/ }).click();
  await button(page, 'Race the ghost').click();
  await expect(page.getByText('Racing a ghost')).toBeVisible();
  await until(page, ({ phase }) => phase === 'ready');
  await page.keyboard.press('ArrowUp');
  await takeSteps(page);
  await button(page, 'Back').click();
  await page.goto('#/');
  await expect(button(page, 'Continue Classic')).toBeVisible();
  await page.reload();
  await button(page, 'Continue Classic').click();
  await button(page, 'Resume').click();
  await until(page, ({ phase }) => phase === 'paused');
  await expect
    .poll(() => advance(page, 1300, 100).then(() => page.getByText(`Ghost ${score}`).count()))
    .toBe(1);
});

test('game over says what happened and offers the last seconds again', async ({ page }) => {
  await openGame(page, 'classic');
  const end = await straightOn(page);
  await expect(page.locator('.panel')).toContainText('You ran into the border.');
  await pressBehind(page, 'Slow-mo');
  await expect(page.getByText('Slow motion')).toBeVisible();
  await expect
    .poll(async () => {
      await advance(page, 2000, 100);
      return button(page, 'Play again').count();
    })
    .toBe(1);
  expect(await state(page)).toEqual(end);
});

test('the autopilot plays offline, and its game is neither saved nor scored', async ({ page, site }) => {
  await goOffline(page, site);
  await openGame(page, 'slither?level=2');
  await pressBehind(page, 'Watch', 'How to play');
  await page.getByRole('radio', { name: '16×' }).check();
  await expect
    .poll(async () => {
      await advance(page, 1000, 100);
      return (await state(page))?.level;
    })
    .toBeGreaterThan(2);
  await page.goto('#/');
  await expect(button(page, 'Play Slither')).toBeVisible();
  await expect(page.getByText(/^Best/)).toHaveCount(0);
});

test.describe('the daily game', () => {
  test.use({ timezoneId: 'Asia/Tokyo', serviceWorkers: 'block' });

  test('is the same for everyone, keeps a streak, shares as text and changes at local midnight', async ({
    page,
    browser,
    site,
  }) => {
    const noon = new Date('2027-01-04T03:00:00Z');
    const playToday = async (tab) => {
      await tab.goto(`${site.url}#/daily`);
      await button(tab, 'Play').click();
      return until(tab, ({ phase }) => phase === 'ready');
    };
    const other = await browser.newPage({ timezoneId: 'Europe/Lisbon' });
    await other.clock.install({ time: noon });
    const theirs = await playToday(other);
    await page.addInitScript((time) => {
      const RealDate = Date;
      window.clockShift = time - RealDate.now();
      window.Date = class extends RealDate {
        constructor(...given) {
          super(...(given.length > 0 ? given : [RealDate.now() + window.clockShift]));
        }
      };
    }, noon.getTime());
    const mine = await playToday(page);
    expect({ ...mine, turned: null }).toEqual({ ...theirs, turned: null });

    await page.keyboard.press('Space');
    await takeSteps(page, 2);
    await button(page, 'Back').click();
    await button(page, 'Continue').click();
    await until(page, ({ phase, step }) => phase === 'paused' && step === 2);
    await page.keyboard.press('x');
    await advance(page, 1300, 100);
    const { score } = await straightOn(page);
    await shareFirst(page);
    await expect.poll(() => clipboard(page)).toMatch(new RegExp(`^Snake Garden 2027-01-04\n.*: ${score}\n`));
    await button(page, 'Back').click();
    await expect(page.locator('.tally')).toHaveText(`Best today${score}Days in a row1`);

    await other.goto(`${site.url}#/daily`);
    await expect(other.getByText('January 4, 2027')).toBeVisible();
    await other.clock.fastForward('20:55:00');
    await expect(other.getByText('January 4, 2027')).toBeVisible();
    await other.clock.fastForward('00:05:00');
    await expect(other.getByText('January 5, 2027')).toBeVisible();
    await other.close();
  });
});
