import { readFileSync } from 'node:fs';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { sceneOf } from '../../src/engine/scene';
import { pack, unpack } from '../../src/formats/link-code';
import { game as classic } from '../../src/games/classic/game';
import { dailyGame } from '../../src/play/daily';
import {
  accessibilityFaults,
  advance,
  expect,
  goOffline,
  holdFrames,
  openGame,
  PHONE,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { importText } from '../support/editor';
import { expectClearField } from '../support/panels';
import { button, eatApples, playToTheEnd, pressBehind, runRound, shareFirst } from '../support/playing';
import { store } from '../support/stored';

const DAY = Array.from({ length: 28 }, (_, day) => `2027-01-${String(day + 1).padStart(2, '0')}`).find(
  (date) => dailyGame(date).twist === 'pocket-lawn',
);
const HOSTILE = '<b>Bob</b>\u202e';

/** An empty profile on the day of a daily game of Classic. Whatever it shares is caught. */
async function profile(browser, site, options = {}) {
  const context = await browser.newContext({
    ...PHONE,
    baseURL: site.url,
    serviceWorkers: 'block',
    ...options,
  });
  const page = await context.newPage();
  await holdFrames(page);
  await page.addInitScript(
    (shift) => {
      navigator.share = async (shared) => Object.assign(window, { shared });
      const { now } = Date;
      window.Date = class extends Date {
        static now = () => now() + shift;
        constructor(...given) {
          super(...(given.length > 0 ? given : [now() + shift]));
        }
      };
    },
    new Date(`${DAY}T12:00`) - Date.now(),
  );
  return page;
}

const sent = async (page) => {
  const shared = await (await page.waitForFunction(() => window.shared, null, { polling: 25 })).jsonValue();
  await page.evaluate('delete window.shared');
  return shared;
};
const ready = (page) => until(page, ({ phase }) => phase === 'ready');
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const main = (page) => page.locator('.result .primary');
const tally = (page) => page.locator('.friend-tally');

async function score(page, apples) {
  await ready(page);
  await eatApples(page, apples);
  return (await playToTheEnd(page, () => page.keyboard.press('Space'))).score;
}

async function friends(page) {
  await page.goto('#/friends');
  await page.reload();
  return page.locator('.friend');
}

test('offline, three friends keep one tally and one table, through a restart and a backup', async ({
  browser,
  site,
}) => {
  test.slow();
  const people = await Promise.all([0, 1, 2].map(() => profile(browser, site, { serviceWorkers: 'allow' })));
  const [ann, bob, cat] = people;
  const targets = { [`daily-targets/${DAY}`]: { version: 1, data: { date: DAY, targets: [2, 4, 9] } } };
  for (const page of people) await store(page, targets);
  await Promise.all(people.map((page) => goOffline(page, { stop() {} })));
  await site.stop();

  const { seed } = await openGame(ann, 'classic?seed=4');
  expect(await score(ann, 2)).toBe(2);
  await button(ann, 'Share').tap();
  await ann.getByRole('dialog').getByLabel('Your name').fill('Ann');
  await expect(ann.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await button(ann.getByRole('dialog'), 'Share').tap();
  const challenge = await sent(ann);
  expect(challenge.text).toBe('Ann challenges you!\n2 in Classic. Can you beat it?');

  const [address, code] = challenge.url.split('#/replay/');
  const boast = (await unpack(code, 9999)).replace('"score":2', '"score":20');
  await bob.goto(`${address}#/replay/${await pack(boast)}`);
  await expect(bob.getByRole('alert')).toContainText('It claims a score of 20, but reaches 2.');
  await bob.goto(challenge.url);
  await expect(heading(bob, 'Ann challenges you!')).toBeVisible();
  expect(await accessibilityFaults(bob)).toEqual([]);
  await button(bob, 'Accept challenge').tap();
  expect((await ready(bob)).seed).toBe(seed);
  await expect(bob.locator('.figures')).toContainText('To beat2');
  await score(bob, 1);
  await expect(heading(bob, 'Ann wins!')).toBeVisible();
  await expect(main(bob)).toHaveText('Try again');
  await expectClearField(bob, 'a lost race');
  await main(bob).tap();
  await ready(bob);
  await eatApples(bob, 3);
  await expect(bob.locator('.ticker')).toContainText('You have passed Ann!');
  await playToTheEnd(bob, () => bob.keyboard.press('Space'));
  await expect(bob.locator('.result')).toContainText('You win!By 1 point');
  await expect(main(bob)).toHaveText('Send back');
  await shareFirst(bob, 'Send back', HOSTILE);
  const reply = await sent(bob);

  await ann.goto(challenge.url);
  await expect(heading(ann, 'This is your own challenge')).toBeVisible();
  await ann.goto(reply.url);
  await ann.reload();
  await expect(heading(ann, '<b>Bob</b> wins!')).toBeVisible();
  await expect(tally(ann)).toHaveText('Wins 0 Losses 1');
  await ann.goto('#/');
  await ann.getByRole('link', { name: 'Friends Your turn' }).tap();
  await button(ann, 'Accept challenge').tap();
  await score(ann, 4);
  await button(ann, 'Send back').tap();
  await bob.goto((await sent(ann)).url);
  await expect(tally(bob)).toHaveText('Wins 1 Losses 1');
  await expect(await friends(ann)).toContainText(/Wins 1 Losses 1\s*Their turn/);
  await expect(await friends(bob)).toContainText(/Wins 1 Losses 1\s*Your turn/);
  expect(await accessibilityFaults(bob)).toEqual([]);
  await cat.goto(reply.url);
  await expect(heading(cat, '<b>Bob</b> challenges you!')).toBeVisible();

  const dailies = [];
  for (const [index, page] of people.entries()) {
    await page.goto('#/today');
    const reached = await score(page, index + 1);
    await (page === cat ? shareFirst(cat, 'Share', '') : button(page, 'Share').tap());
    dailies.push(await sent(page));
    expect(dailies[index].text).toMatch(
      new RegExp(
        `^Snake Garden ${DAY}\n🐍 Classic, .*: ${reached}\n${index > 0 ? '🥉 Bronze medal\n' : ''}🎯 1 try$`,
      ),
    );
  }
  for (const { url } of [...dailies, dailies[1]]) {
    await ann.goto(url);
    await expect(ann.locator('.challenge')).toBeVisible();
  }
  const table = [/A friend Score 3/, /<b>Bob<\/b> Score 2/, /You Score 1/];
  await expect(ann.locator('.run-row')).toHaveText(table);

  await ann.goto('#/settings');
  const [file] = await Promise.all([ann.waitForEvent('download'), button(ann, 'Save a backup').tap()]);
  const buffer = readFileSync(await file.path());
  await button(ann, 'Erase everything').tap();
  await button(ann.getByRole('dialog'), 'Erase everything').tap();
  await expect(ann.getByRole('dialog')).toHaveCount(0);
  await ann
    .locator('input[type=file]')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await expect(ann.getByRole('dialog')).toContainText('1 friend');
  await button(ann.getByRole('dialog'), 'Add').tap();
  await expect(ann.getByText('was restored')).toBeVisible();
  await expect(await friends(ann)).toContainText('Wins 1 Losses 1');
  await ann.goto('#/daily');
  await expect(ann.locator('.run-row')).toHaveText(table);
  await button(ann, 'Race A friend').tap();
  await expect(ann.locator('.next-medal')).toHaveText('Bronze: 2');
  await eatApples(ann, 2);
  await expect(ann.locator('.ticker')).toContainText('Bronze medal won!');
  await eatApples(ann, 2);
  await expect(ann.locator('.figures')).toContainText('Gold medal9');
  await playToTheEnd(ann, () => ann.keyboard.press('Space'));
  await expect(main(ann)).toHaveText('Send back');
  await main(ann).tap();
  expect((await sent(ann)).text).toMatch(
    new RegExp(`^An answer from Ann\nDaily game · Jan ${Number(DAY.slice(-2))}\n\\d+ in Classic`),
  );
  await ann.evaluate(() => {
    const tomorrow = Date.now() + 86_400_000;
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [tomorrow]));
      }
    };
  });
  await button(ann, 'Try again').tap();
  await expect(ann).toHaveURL(new RegExp(`#/today/${DAY}$`));
  await expect(ann.locator('.figures')).toContainText('To beat3');
  for (const page of people) await page.context().close();
});

test('a level arrives with its par and its maker’s run, and is kept with the best on it', async ({
  browser,
  site,
}) => {
  const [ann, bob] = [await profile(browser, site), await profile(browser, site)];
  const lane = Array(11).fill('...........').with(5, '...@.o...E.').join('\n');
  await importText(ann, 'Lane.txt', `heading: right\n${lane}`);
  await ann.getByRole('application').or(ann.locator('.level-card')).first().tap();
  await button(ann, 'Try it').tap();
  await ready(ann);
  for (const key of ['Right', 'Right', 'Up', 'Right', 'Down', 'Right']) {
    await ann.keyboard.press(`Arrow${key}`);
    await takeSteps(ann);
  }
  expect(await runRound(ann)).toMatchObject({ phase: 'won', step: 8 });
  await expect(ann.getByText('This level has no par')).toBeVisible();
  await button(ann, 'Editor').tap();
  await button(ann, 'Share').tap();
  await ann.getByLabel('The level’s name').fill('Long lane');
  await ann.getByLabel('Your name').fill('Ann');
  await expect(ann.getByText('Your best run goes with it: 8 steps.')).toBeVisible();
  await button(ann.getByRole('dialog'), 'Share').tap();

  await bob.goto((await sent(ann)).url);
  await expect(bob.getByRole('main')).toContainText(
    /Ann challenges you!.*Long lane.*Real-time garden · Par 8/,
  );
  await button(bob, 'Accept challenge').tap();
  await ready(bob);
  await bob.keyboard.press('ArrowRight');
  expect(await runRound(bob)).toMatchObject({ phase: 'won', step: 6, stars: 3 });
  await expect(bob.locator('.result')).toContainText('You win!By 2 steps');
  await expect(button(bob, 'Map')).toHaveCount(0);
  await button(bob, 'Keep it').tap();
  await shareFirst(bob, 'Send back', 'Bob');
  await ann.goto((await sent(bob)).url);
  await expect(heading(ann, 'Bob wins!')).toBeVisible();
  await bob.goto('#/editor/library');
  await bob.getByRole('button', { name: 'More for Long lane' }).tap();
  await expect(bob.getByRole('dialog')).toContainText('Your best: 6 steps');

  await importText(bob, 'Riddle.txt', `name: Riddle\npuzzle: yes\nheading: right\n${lane}`);
  await bob.goto('#/editor/library');
  await bob.getByRole('button', { name: 'More for Riddle' }).tap();
  await button(bob, 'Share').tap();
  await expect(bob.getByText('The par is 6 steps.')).toBeVisible();
  await button(bob, 'Share').tap();
  await ann.goto((await sent(bob)).url);
  await expect(ann.getByText('Puzzle · Par 6')).toBeVisible();
  await expect(button(ann, 'Watch')).toHaveCount(0);
  await button(ann, 'Accept challenge').tap();
  await ready(ann);
  for (let step = 0; step < 6; step++) {
    await ann.keyboard.press('ArrowRight');
    await advance(ann, 120, 60);
  }
  await expect(main(ann)).toHaveText('Send back');
  await expect(button(ann, 'Keep it')).toBeVisible();
  for (const page of [ann, bob]) await page.context().close();
});

test('a continued game of Classic tells its time to 25 apples against the best, and keeps it', async ({
  browser,
  site,
}) => {
  const run = new RecordedGame(classic, parseSetup(classic, { seed: 2 }));
  const pilot = classic.createPilot(run.world.options);
  let [recording, command] = [];
  while (run.world.score < 25) {
    [recording, command] = [run.save(), pilot(sceneOf(run.world))];
    run.step(command);
  }
  const ms = run.world.step * run.world.stepMs;
  const marks = { seeded: false, assist: false, daily: null };
  const page = await profile(browser, site);
  await store(page, {
    'save/classic': {
      version: 1,
      data: { slot: 'classic', id: 'long', recording, level: 1, marks, eaten: 24, playedMs: ms },
    },
    'best-splits/classic/': {
      version: 1,
      data: { game: 'classic', table: '', splits: [{ apples: 25, steps: 999, ms: ms + 2500 }] },
    },
  });
  await page.goto('#/play/classic');
  await button(page, 'Resume').tap();
  if (command) await page.keyboard.press(`Arrow${command[0].toUpperCase()}${command.slice(1)}`);
  await advance(page, 1300, 100);
  await takeSteps(page);
  const time = `25 apples in ${(ms / 1000).toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 })} s`;
  await expect(page.locator('.ticker')).toContainText(`${time}, 2.5 s ahead`);
  await runRound(page);
  await expect(page.locator('.splits')).toHaveText(`${time} ${run.world.step} steps 2.5 s ahead`);
  await pressBehind(page, 'Scores');
  await expect(page.locator('.best-times')).toContainText(time);
  await page.context().close();
});
