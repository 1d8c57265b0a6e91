import { expect, openGame, test, until } from '../support/browser';

test('a first download that loses the network says so, and goes on from where it stopped', async ({
  page,
  site,
}) => {
  const served = [];
  let isCut = false;
  let isBack = false;
  site.onRequest = async (path) => {
    if (path.includes('/ja-') && !isCut) {
      await page.getByText('Downloading the games').waitFor();
      await page.waitForLoadState('networkidle');
      isCut = true;
    }
    site.root = isCut && !isBack ? 'nowhere' : 'dist';
    if (site.root === 'dist') served.push(path);
  };
  await page.goto('#/settings');
  await expect(page.getByText('The download has stopped.')).toBeVisible({ timeout: 60_000 });
  isBack = true;
  await expect(page.getByText('Every game is on this device')).toBeVisible({ timeout: 60_000 });
  expect(served.filter((path) => path === 'check-browser.js')).toHaveLength(2);
  await site.stop();
  await page.goto('about:blank');
  await openGame(page, 'oruga');
});

test.describe('with nothing downloaded', () => {
  test.use({ serviceWorkers: 'block', locale: 'de' });

  for (const file of ['de', 'pixi', 'atlas'])
    test(`a game that cannot fetch ${file} asks for a connection, and opens on Try again`, async ({
      page,
    }) => {
      await page.route(`**/assets/${file}-*`, (route) => route.abort());
      await page.goto('#/play/oruga');
      await expect(page.getByRole('alert')).toContainText('Dafür brauchst du eine Verbindung');
      await page.route('**/*', (route) => route.abort());
      await page.getByRole('button', { name: 'Erneut versuchen' }).click();
      await expect(page.getByRole('alert')).toContainText('noch keine Verbindung');
      await page.unrouteAll();
      await Promise.all([
        page.waitForEvent('load'),
        page.getByRole('button', { name: 'Erneut versuchen' }).click(),
      ]);
      await expect(page.locator('.field-holder canvas')).toBeVisible();
    });

  test('Settings and the wardrobe do without their previews, and a backup can still be saved', async ({
    page,
  }) => {
    await page.route(/assets\/(pixi|game-classic|game-oruga)-/, (route) => route.abort());
    await page.goto('#/settings');
    await expect(page.locator('.preview-frame')).toContainText('Dafür brauchst du eine Verbindung');
    await expect(page.getByRole('button', { name: 'Backup speichern' })).toBeVisible();
    await page.goto('#/wardrobe');
    await expect(page.locator('.wardrobe-mirror')).toContainText('Dafür brauchst du eine Verbindung');
  });

  test('a lobby does without the thumbnails of its maps', async ({ page }) => {
    await page.goto('#/play/arena');
    await expect(page.locator('.field-holder canvas')).toBeVisible();
    await page.route('**/assets/pixi-*', (route) => route.abort());
    const failed = page.waitForEvent('requestfailed');
    await page.getByRole('button', { name: 'Karte', exact: true }).click();
    await failed;
    await page.keyboard.press('Escape');
    await expect(page.locator('.field-holder canvas')).toBeVisible();
  });

  test('a game plays without pictures, fonts, sounds, music or a new language', async ({ page }) => {
    await page.route(/assets\/(pictures|cards|fredoka|sounds|worker|fr)-/, (route) => route.abort());
    await openGame(page, 'oruga?seed=1');
    await page.keyboard.press('ArrowRight');
    await until(page, ({ step }) => step > 8);
    await page.route('**/sounds-*', (route) => route.continue());
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(() => page.evaluate(() => window.Howler._howls[0].state())).toBe('loaded');
    await page.goto('#/settings');
    await page.getByRole('combobox').first().selectOption('fr');
    await expect(page.locator('.notice')).toContainText('Dafür brauchst du eine Verbindung');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  });
});
