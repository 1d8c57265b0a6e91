import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { packLevels } from '../../src/formats/level-link';
import { game as bugHunt } from '../../src/games/bug-hunt/game';
import { advance, expect, holdFrames, openGame, state, takeSteps, test, until } from '../support/browser';
import { button, eatApples, playToTheEnd, pressBehind, runRound } from '../support/playing';
import { store, stored } from '../support/stored';

test.use({ serviceWorkers: 'block' });

const catchShares = (page) =>
  page.addInitScript(() => {
    navigator.share = async (shared) => {
      window.shared = shared;
    };
  });
async function share(page, name = 'Share') {
  await button(page, name).click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBeDefined();
  return page.evaluate(() => window.shared);
}
const people = ({ players }) => players.filter(({ control }) => control === 'person').length;
const level = (name, more = {}) => ({
  number: 1,
  name,
  author: '',
  width: 12,
  height: 9,
  rows: Array(9).fill('.'.repeat(12)),
  edges: { top: 'deadly', right: 'deadly', bottom: 'deadly', left: 'deadly' },
  start: [4, 4],
  heading: 'right',
  warps: [],
  ...more,
});

test('a lobby keeps its people, and a match its podium, snakes and winner', async ({ page }) => {
  await Promise.all([holdFrames(page), catchShares(page)]);
  await store(page, {
    'setting/options/arena': {
      version: 1,
      data: { name: 'options', game: 'arena', value: { rounds: 1, rivals: 1 } },
    },
    'setting/profiles': {
      version: 1,
      data: { name: 'profiles', game: null, value: { 1: { name: 'Zoë', look: 4 } } },
    },
  });
  await openGame(page, 'arena');
  await page.keyboard.press('KeyW');
  await pressBehind(page, 'Watch', 'How to play');
  await expect(page).toHaveURL(/watch/);
  await page.goBack();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page.locator('.person:not(.free)')).toHaveText([/Zoë/]);
  await page.keyboard.press('ArrowUp');
  await until(page, (now) => people(now) === 2);
  await button(page, 'Options').click();
  await button(page, 'Defaults').click();
  await page.getByLabel('Rounds to win').fill('1');
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('.person:not(.free)')).toHaveCount(2);

  // The first seat turns in a circle's first quarter only, and meets the hedge before the second does.
  await button(page, 'Start').click();
  await until(page, ({ phase }) => phase === 'paused');
  await advance(page, 2200, 100);
  const ways = { up: 'KeyD', right: 'KeyS', down: 'KeyA', left: 'KeyW' };
  let now = await state(page);
  while (now.phase === 'playing') {
    await page.keyboard.press(ways[now.snakes.find(({ seat }) => seat === 1).heading]);
    now = await takeSteps(page);
  }
  await runRound(page);
  const podium = page.locator('.podium');
  await expect(page.getByRole('heading', { name: 'Zoë wins!' })).toBeVisible();
  const before = await podium.innerText();
  const colours = () =>
    page.locator('.scoreboard > div').evaluateAll((all) => all.map((one) => one.style.cssText));
  const played = await colours();
  const { text, url } = await share(page);
  expect(text).toBe('Zoë wins! Watch our match in Arena.');

  await pressBehind(page, 'Replay');
  await expect(page).toHaveURL(/replay\/match/);
  await expect(page.getByRole('slider')).toBeVisible();
  expect(await colours()).toEqual(played);
  await page.goBack();
  await expect(podium).toHaveText(before, { useInnerText: true });
  await page.reload();
  await expect(podium).toHaveText(before, { useInnerText: true });

  await page.goto('#/scores/arena');
  await expect(button(page, 'Watch the replay: Zoë wins!')).toHaveCount(1);
  await page.goto(url);
  await expect(page.getByRole('slider')).toBeVisible();
  expect(await colours()).toEqual(played);
  await expect(page.getByText('Zoë')).toHaveCount(0);
});

test('a puzzle keeps a first hint through a reload, and Undo takes a Restart back', async ({ page }) => {
  const KEYS = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };
  const move = async (letters) => {
    for (const letter of letters) {
      const { step } = await state(page);
      await page.keyboard.press(KEYS[letter]);
      await until(page, (now) => now.step === step + 1);
    }
  };
  await openGame(page, 'journey?level=3');
  await button(page, 'Hint').click();
  await expect.poll(() => stored(page, 'save/')).toHaveProperty('save/journey');
  await page.reload();
  await until(page, ({ phase }) => phase === 'ready');
  await move('uullddrdrr');
  await button(page, 'Restart').click();
  await until(page, ({ step }) => step === 0);
  await button(page, 'Undo').click();
  await until(page, ({ step }) => step === 10);
  await page.reload();
  await until(page, ({ step, phase }) => step === 10 && phase === 'paused');

  await page.goto('#/play/journey?level=5');
  await expect(page.getByRole('dialog')).toContainText(/Journey · 3\. .* · 10 steps/);
  await button(page, 'Keep saved game').click();
  await button(page, 'Resume').click();
  await move('uluuuu');
  expect(await state(page)).toMatchObject({ phase: 'won', stars: 2, step: 16, par: 16 });
  await expect.poll(() => stored(page, 'level-best/')).toHaveProperty('level-best/journey/3');
  await page.goto('#/scores/journey');
  await expect(page.locator('.score-list li')).toHaveText(/^3\. .*16 steps · With a hint/);
  await expect(page.getByText('No scores yet')).toHaveCount(0);
});

test('a pack goes by its name, and its modes leave plain Classic’s alone', async ({ page }) => {
  await holdFrames(page);
  await page.goto(`#/level/${await packLevels([level('One'), level('Two', { number: 2 })], 'Bramble lane')}`);
  await button(page, 'Play in Classic').click();
  await until(page, ({ phase }) => phase === 'ready');
  await button(page, 'Modes').click();
  await page.getByRole('dialog').getByText('Night').click();
  await button(page, 'Apply').click();
  await expect(page.locator('.tags')).toHaveText('Bramble lane · Night');
  await eatApples(page, 1);
  await playToTheEnd(page, async () => {});
  await pressBehind(page, 'Scores');
  await expect(page.locator('summary')).toContainText('Bramble lane · Night');
  expect(await stored(page, 'setting/options')).toEqual({});
});

test('Continue opens a half-played puzzle of one’s own', async ({ page }) => {
  const pieces = [{ kind: 'fruit', at: [8, 4] }];
  const rows = [...Array(8).fill('.'.repeat(12)), '#'.repeat(12)];
  await page.goto(
    `#/level/${await packLevels([level('Mine', { rows, puzzle: true, pieces: [...pieces, { kind: 'gate', at: [0, 0] }] })])}`,
  );
  await button(page, 'Play in Journey').click();
  await until(page, ({ phase }) => phase === 'ready');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => stored(page, 'save/')).toHaveProperty('save/journey');
  await page.goto('#/');
  await button(page, 'Continue Journey').click();
  expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ step: 1, width: 12 });
});

test('an earlier day goes by its own date, twist and streak', async ({ page }) => {
  await catchShares(page);
  const days = ['2027-02-01', '2027-02-02', '2027-02-06', '2027-02-07', '2027-02-08'];
  await page.clock.setFixedTime(new Date('2027-02-09T12:00'));
  await store(
    page,
    Object.fromEntries(
      days.map((date) => [`daily/${date}`, { version: 1, data: { date, score: 1, assist: false, zone: 0 } }]),
    ),
  );
  await page.goto('#/daily/2027-02-02');
  expect((await share(page, 'Share result')).text).toContain('2 days in a row');
  const twist = (await page.locator('.daily h2').innerText()).split(': ')[1];
  await button(page, 'Play unranked').click();
  await expect(page.locator('.tags')).toHaveText(`Daily game · Feb 2 · ${twist} · Not scored`);

  await page.goto('#/today');
  await until(page, ({ phase }) => phase === 'ready');
  await button(page, 'Start').click();
  await until(page, ({ step }) => step > 0);
  await page.keyboard.press('Escape');
  await expect.poll(() => stored(page, 'save/')).toHaveProperty('save/daily');
  await page.clock.setFixedTime(new Date('2027-02-10T12:00'));
  await page.goto('#/daily');
  await expect(button(page, 'Continue Feb 9')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Daily game · Feb 9 · .*Your streak hangs on it.* 4 days in a row/,
  );
});

test('a long replay shows its progress, and can be cancelled', async ({ page }) => {
  const run = new RecordedGame(bugHunt, parseSetup(bugHunt, { seed: 1, options: { grow: 0, evade: 0 } }));
  while (run.world.step < 1_500_000) run.step(null);
  await store(page, { 'replay/long': { version: 1, data: { id: 'long', recording: run.save() } } });
  await page.goto('#/');
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto('#/replay/score/long');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL(/#\/$/);
});
