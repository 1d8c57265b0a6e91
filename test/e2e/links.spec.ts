import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { accessibilityFaults, expect, openGame, PHONE, test, until } from '../support/browser';
import { button } from '../support/playing';

test.use({ ...PHONE, serviceWorkers: 'block' });

const SITE = 'https://games.example/snake-garden/';
const codeOf = (file) => deflateSync(readFileSync(`test/fixtures/${file}`)).toString('base64url');

test('a link opens after a mail program has added to it, and a slip is still named', async ({ page }) => {
  expect(await openGame(page, 'classic?seed=7&utm_source=mail).')).toMatchObject({ seed: 7 });
  await page.goto('#/play/classic?sede=7&utm_source=mail');
  await expect(page.getByRole('alert')).toHaveText(/no option "sede"/);
  await page.goto(`#/level/${codeOf('levels/garden.txt')}_.?fbclid=1`);
  await expect(page.getByRole('heading', { name: 'Rose walk' })).toBeVisible();
});

test('any link of ours can be pasted, from Settings', async ({ page, context }) => {
  await page.goto('#/');
  await page.getByRole('link', { name: 'Settings' }).tap();
  await page.getByRole('link', { name: 'Open link' }).tap();
  const box = page.getByRole('textbox', { name: 'Link or message' });
  await box.fill('See you at eight');
  await button(page, 'Open').tap();
  await expect(page.getByRole('alert')).toHaveText(/no Snake Garden link/);
  expect(await accessibilityFaults(page)).toEqual([]);

  const replay = `${SITE}#/replay/${codeOf('stored/replay-v1.json')}`;
  await box.fill(`Sam wrote:\n> ${replay.match(/.{1,72}/g).join('\n> ')}\n> Beat that!`);
  await button(page, 'Open').tap();
  await until(page, ({ game }) => game === 'classic');
  await page.goBack();

  await box.fill(`Mine: ${SITE}#/level/${codeOf('levels/garden.txt')} have fun`);
  await box.press('Enter');
  await expect(page.getByRole('heading', { name: 'Rose walk' })).toBeVisible();
  await page.goBack();

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `<${SITE}#/play/oruga?seed=9>`);
  await button(page, 'Paste and open').tap();
  await until(page, ({ game, seed }) => game === 'oruga' && seed === 9);
});
