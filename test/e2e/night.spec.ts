import { look } from '../../src/games/classic/look';
import { expect, holdFrames, openGame, state, takeSteps, test, until } from '../support/browser';
import { button } from '../support/playing';
import { pixelsOf, shareOf, watchGraphics } from './render-support';

test.use({ serviceWorkers: 'block', viewport: { width: 640, height: 480 } });

test('night hides the lawn except round the head and the food, within the draw calls', async ({ page }) => {
  await holdFrames(page);
  const graphics = await watchGraphics(page);
  await openGame(page, 'classic?seed=1&night=true');
  await page.keyboard.press('ArrowUp');
  await takeSteps(page, 2);

  const before = await graphics.counts();
  const pixels = await pixelsOf(page);
  const after = await graphics.counts();
  expect(shareOf(pixels, '#0a0e28'), 'dark').toBeGreaterThan(0.4);
  expect(shareOf(pixels, look.ground.day, 30), 'lawn').toBeGreaterThan(0.08);
  expect(shareOf(pixels, look.food, 20), 'apple').toBeGreaterThan(0.0003);
  expect(after.draws - before.draws).toBe(1);
  expect(after.textures).toBe(before.textures);
  expect(graphics.complaints).toEqual([]);
});

test('a game begun before its picture has come stands still, and then takes the turn', async ({ page }) => {
  await holdFrames(page);
  await openGame(page, 'classic');
  await button(page, 'Modes').click();
  await page.getByRole('checkbox', { name: 'Night' }).check();
  // A new size needs the art drawn again, and that is held back.
  await page.evaluate(() => {
    const { decode } = HTMLImageElement.prototype;
    const held = new Promise((resolve) => Object.assign(window, { release: resolve }));
    HTMLImageElement.prototype.decode = function () {
      return held.then(() => decode.call(this));
    };
  });
  await page.setViewportSize({ width: 1000, height: 800 });
  await button(page, 'Apply').click();
  await expect(page.locator('.field-holder')).toHaveAttribute('aria-busy', 'true');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('ArrowUp');
  await until(page, ({ phase }) => phase === 'playing');
  await page.evaluate(() => [1000, 1000].forEach(window.giveFrame));
  expect((await state(page)).step).toBe(0);

  const stepped = takeSteps(page);
  await page.evaluate(() => window.release());
  expect(await stepped).toMatchObject({ step: 1, snakes: [{ heading: 'up' }] });
});
