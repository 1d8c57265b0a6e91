import { accessibilityFaults, expect, holdFrames, openGame, test, until } from '../support/browser';
import { button, eatApples, runRound } from '../support/playing';
import { tour } from '../support/tour';

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ page }) => holdFrames(page));

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in ${colorScheme} mode`, () => {
    test.use({ colorScheme, viewport: { width: 390, height: 844 }, hasTouch: true });

    test('axe-core finds no violation on any screen or dialog', async ({ page }) => {
      test.slow();
      await tour(page, async (name) => expect.soft(await accessibilityFaults(page), name).toEqual([]));
    });
  });
}

function faultsOfSize() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  for (const control of scope.querySelectorAll('button, a, input, summary')) {
    const { width, height, left, right } = control.getBoundingClientRect();
    const name = control.outerHTML.slice(0, 90);
    if (width > 0 && Math.min(width, height) < 43.9) faults.push(`small: ${name}`);
    if (width > 0 && (left < -1 || right > document.documentElement.clientWidth + 1))
      faults.push(`off the side: ${name}`);
  }
  for (const part of [
    document.documentElement,
    ...scope.querySelectorAll('.dialog-body, .panel, .card, .game-card'),
  ]) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`too wide: ${part.className || 'the page'}`);
  }
  return faults;
}

for (const percent of [100, 200]) {
  test.describe(`with text at ${percent}%`, () => {
    test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

    test('targets are 44 px or more, and nothing spills sideways on a small phone', async ({ page }) => {
      test.slow();
      const client = await page.context().newCDPSession(page);
      await client.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } });
      await tour(page, async (name) => expect.soft(await page.evaluate(faultsOfSize), name).toEqual([]));
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(
        `${(17 * percent) / 100}px`,
      );
    });
  });
}

test('the keyboard alone gets from the home screen to the options and back, with the focus where one expects', async ({
  page,
}) => {
  const tabTo = async (name) => {
    for (
      let presses = 0;
      presses < 20 && !(await button(page, name).evaluate((it) => it.matches(':focus')));
      presses++
    )
      await page.keyboard.press('Tab');
    await expect(button(page, name)).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
  };
  await page.goto('#/');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await tabTo('Play Classic');
  await until(page, ({ phase }) => phase === 'ready');
  await tabTo('Options');
  await expect(page.locator('dialog :focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Options')).toBeFocused();
  await tabTo('Start');
  await runRound(page);
  await expect(button(page, 'Play again')).toBeFocused();
  await tabTo('Back');
  await expect(page.getByRole('heading', { name: 'Snake Garden' })).toBeFocused();
});

test('a screen reader hears the score, the lives and the end, without chatter', async ({ page }) => {
  const spoken = page.locator('[aria-live=polite]');
  await openGame(page, 'classic?seed=4&size=small&speed=fast');
  await eatApples(page, 3);
  await expect(spoken).toHaveText('Score 1.');
  await runRound(page);
  await expect(spoken).toHaveText(/^Game over\. You ran into .* Score \d\.$/);

  await openGame(page, 'slither');
  await page.keyboard.press('ArrowLeft');
  await runRound(page);
  await expect(spoken).toHaveText(/2 lives left\. Score \d+\. Ready\.$/);
});

test('with reduced motion asked for, the page has no transitions', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, 'classic');
  await page.getByRole('button', { name: 'Options' }).click();
  await expect(page.getByRole('dialog')).toHaveCSS('animation-duration', '0s');
});
