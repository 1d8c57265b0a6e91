import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  advance,
  expect,
  finger,
  holdFrames,
  openGame,
  PHONE,
  SIZES,
  state,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { button, playToTheEnd, pressBehind, runRound } from '../support/playing';
import { countStored, store } from '../support/stored';

test.use({ isNewcomer: true });

const said = (page) => page.locator('.lesson').getByRole('status');

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first Play teaches swipes and buttons, and the first game waits for a turn', async ({ page }) => {
    await holdFrames(page);
    await page.goto('#/');
    await button(page, 'Play Classic').click();
    await expect(said(page)).toHaveText('Swipe right.');
    const touch = await finger(page);
    for (const [to, next] of [
      [[160, 400], 'Swipe right.'],
      [[240, 400], 'Swipe up.'],
      [[200, 360], 'Tap the left turn button.'],
    ]) {
      await touch.down([200, 400]);
      await touch.move(to);
      await touch.up();
      await expect(said(page)).toHaveText(next);
    }
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Turn left').tap();
    await expect(said(page)).toHaveText('Tap the right turn button.');
    await button(page, 'Turn right').tap();

    const ready = await until(page, ({ phase }) => phase === 'ready');
    expect(ready.height).toBeGreaterThan(ready.width);
    await page.keyboard.press('Space');
    expect((await runRound(page, 35)).phase).toBe('playing');
    await expect(page.getByRole('alert').filter({ hasText: 'Turn now!' })).toContainText('Swipe anywhere');
    await button(page, 'Turn left').tap();
    await advance(page, 20);
    await expect(page.getByText('Turn now!')).toBeHidden();
    expect((await state(page)).phase).toBe('playing');
  });
});

const medalPicture = (name) =>
  `data:image/svg+xml,${encodeURIComponent(readFileSync(`assets/pictures/medal-${name}.svg`, 'utf8'))}`;

test('a skipped lesson stays away in a new tab, and can be taken again by keys', async ({
  page,
  context,
}) => {
  await page.goto('#/');
  await button(page, 'Play Frogs').click();
  await button(page, 'Skip the lesson').click();
  await until(page, ({ game }) => game === 'frogs');
  await expect.poll(() => countStored(page, 'setting/lessonSeen')).toBe(1);
  await page.goBack();
  await expect(button(page, 'Play Frogs')).toBeVisible();
  await page.close();

  const later = await context.newPage();
  await later.goto('#/');
  await button(later, 'Play Frogs').click();
  await button(later, 'How to play').click();
  await expect(later.getByRole('dialog')).toContainText('Catch frogs before they hop away');
  await button(later, 'Practise steering').click();
  await expect(said(later)).toHaveText('Press the right arrow.');
  for (const key of ['ArrowRight', 'KeyW', 'ArrowLeft', 'ArrowUp']) await later.keyboard.press(key);
  await until(later, ({ game, phase }) => game === 'frogs' && phase === 'ready');
});

test('someone who has played before gets no lesson', async ({ page }) => {
  await store(page, { 'best/frogs': { version: 1, data: { game: 'frogs', score: 9 } } });
  await page.goto('./#/');
  await button(page, 'Play Classic').click();
  await until(page, ({ phase }) => phase === 'ready');
  expect(await countStored(page, 'setting/lessonSeen')).toBe(0);
});

test('a route goes straight to its game, a record heads the result, and it can be raced', async ({
  page,
}) => {
  await holdFrames(page);
  await openGame(page, 'classic?seed=132');
  await playToTheEnd(page, () => page.keyboard.press('ArrowUp'));
  await expect(page.getByRole('heading', { name: 'New record!' })).toBeVisible();
  await pressBehind(page, 'Race my best');
  await expect(page.getByText('Racing a ghost with 1')).toBeVisible();
  expect(await state(page)).toMatchObject({ phase: 'ready', seed: 132 });
  await playToTheEnd(page, () => page.keyboard.press('ArrowUp'));
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await button(page, 'More').click();
  await expect(button(page, 'Race my best')).toBeVisible();
});

test('a medal shows its own picture on the result and among the scores', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await holdFrames(page);
  await openGame(page, 'journey?level=3');
  await page.locator('canvas').waitFor();
  const KEYS = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };
  const [run] = /(?<=^3 )\w+/m.exec(readFileSync('assets/levels/journey-runs.txt', 'utf8'));
  for (const move of run) {
    await page.keyboard.press(KEYS[move]);
    await advance(page, 240, 240);
  }
  const award = page.locator('.medal-award');
  await expect(award).toHaveText('Medal: Not a step wasted');
  await expect(award.locator('img')).toHaveAttribute('src', medalPicture('journey-not-a-step-wasted'));
  await page.goto('#/scores/journey');
  await expect(page.locator('.medals .won img')).toHaveAttribute(
    'src',
    medalPicture('journey-not-a-step-wasted'),
  );
});

test('a medal won in play hides neither the score nor the field', async ({ page }) => {
  // One step short of the 25th apple.
  const save = {
    slot: 'classic',
    id: 'medal',
    recording: {
      setup: {
        game: 'classic',
        rules: 1,
        seed: 1,
        level: 1,
        options: {
          size: 'normal',
          speed: 'normal',
          apples: 1,
          walls: 'deadly',
          flowers: false,
          bonus: false,
          maze: 'none',
          portals: false,
          keys: false,
          toadstools: false,
          runaway: false,
          flip: false,
          night: false,
          sprint: false,
          gentle: false,
          basket: false,
        },
        layouts: [],
      },
      inputs:
        'ac2e2g6a8c12e5c2eg2e6gagegagega2g5a6ce5c9eg6a4ce3c5e1c2e1g1agegagega1c3a6ge1g12a4ce1c10ag7ac1ag2e2c1e2ga1g3a4c2eg1e2ca1ce1c12eg6e5ga5g3ac3a1c5ag3ac5egeceg6e3g2a1ge2c10egec',
      steps: 341,
      score: 24,
      check: 1702146473,
    },
    level: 1,
    marks: { seeded: false, assist: false, daily: null },
    eaten: 0,
    playedMs: 1,
  };
  await holdFrames(page);
  await store(page, { 'save/classic': { version: 1, data: save } });
  await page.goto('./#/play/classic');
  await until(page, ({ phase }) => phase === 'paused');
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowDown');
  await advance(page, 1600, 400);
  expect(await takeSteps(page)).toMatchObject({ phase: 'playing', score: 25 });
  await expect(page.locator('.medal-drop')).toHaveAttribute('src', medalPicture('classic-basketful'));
  await page.locator('.medal-drop').evaluate((medal) => medal.getAnimations()[0]?.finish());
  const hiddenParts = () => {
    const medal = document.querySelector('.medal-drop').getBoundingClientRect();
    return ['.figures', 'canvas'].filter((part) => {
      const { left, right, top, bottom } = document.querySelector(part).getBoundingClientRect();
      return medal.left < right && medal.right > left && medal.top < bottom && medal.bottom > top;
    });
  };
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(hiddenParts), `${size.width} wide`).toEqual([]);
  }
});
