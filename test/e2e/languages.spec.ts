import { readFileSync } from 'node:fs';
import { expect, holdFrames, openGame, PHONE, takeSteps, test, until } from '../support/browser';
import { pressBehind } from '../support/playing';

const words = (tag) => JSON.parse(readFileSync(`src/i18n/locales/${tag}.json`, 'utf8'));
const leftOf = async (locator) => (await locator.boundingBox()).x;

test.use({ ...PHONE, serviceWorkers: 'block', locale: 'es-MX' });

test('the browser picks the language, and Settings changes it at once with no game lost', async ({
  page,
}) => {
  const [spanish, arabic] = [words('es'), words('ar')];
  const loaded = new Set();
  page.on('request', (request) => loaded.add(/\/([a-z]{2})-/.exec(request.url())?.[1]));
  await holdFrames(page);
  await openGame(page, 'classic?seed=7');
  await page.keyboard.press('ArrowUp');
  await takeSteps(page, 2);
  await page.keyboard.press('p');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  expect([...loaded].filter(Boolean)).toEqual(['es']);

  await pressBehind(page, spanish['pause.settings'], spanish['play.more']);
  await page.getByRole('combobox').first().selectOption({ label: arabic['app.languageName'] });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(arabic['home.settings']);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(await leftOf(page.locator('.page-header button'))).toBeGreaterThan(300);
  const side = (name) =>
    page
      .getByRole('radiogroup', { name: arabic['controls.side'], exact: true })
      .getByRole('radio', { name: arabic[`controls.side.${name}`], exact: true });
  expect(await leftOf(side('left'))).toBeLessThan(await leftOf(side('right')));

  await page.goBack();
  await until(page, ({ phase }) => phase === 'paused');
  await page.reload();
  expect(await until(page, ({ phase }) => phase === 'paused')).toMatchObject({ seed: 7, step: 2 });
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  const turn = (side) => page.locator(`[data-action="turn-${side}"]`);
  expect(await leftOf(turn('left'))).toBeLessThan(await leftOf(turn('right')));
});
