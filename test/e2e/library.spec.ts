import { accessibilityFaults, expect, PHONE, test, until } from '../support/browser';
import { twice } from '../support/double-press';
import { button, cards, currentLevel, fromMenu, importText } from '../support/editor';
import { solidCells } from '../support/levels';

test.use(PHONE);

const isReady = ({ phase }) => phase === 'ready';
const lawn = (name, x) =>
  `name: ${name}\n${Array.from({ length: 15 }, (_, y) => [`${'.'.repeat(x)}#`, '', '..@'][y] ?? '')
    .map((row) => row.padEnd(17, '.'))
    .join('\n')}\n\n`;
const THREE = lawn('One', 1) + lawn('Two', 2) + lawn('Three', 3);
const card = (page, name) => cards(page).getByRole('button', { name: new RegExp(`^${name}`) });

test('a pack of lawns plays, is shared with its name, and is kept once', async ({ page, browser, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  await importText(page, 'Rose walk.txt', THREE);
  await page.getByRole('button', { name: 'Rose walk 3 levels' }).tap();
  await button(page, 'Share').tap();
  const link = await (await page.waitForFunction(() => window.shared)).jsonValue();
  await page.getByRole('button', { name: 'Rose walk 3 levels' }).tap();
  await button(page, 'Play in Classic').tap();
  const first = await until(page, isReady);
  expect([solidCells(first), first.foodLeft]).toEqual([[[1, 0]], 10]);
  await page.close();

  const friend = await (await browser.newContext({ ...PHONE, baseURL: site.url })).newPage();
  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: 'Rose walk' })).toBeVisible();
  await button(friend, 'Keep them all').tap();
  await friend.getByRole('button', { name: /^Two/ }).tap();
  await button(friend, 'Play in Classic').tap();
  expect(solidCells(await until(friend, isReady))).toEqual([[2, 0]]);
  await friend.goBack();
  await expect(friend.getByRole('heading', { name: 'Two' })).toBeVisible();
  await button(friend, 'Open in the editor').tap();
  await button(friend, 'Library').tap();
  await expect(cards(friend)).toHaveCount(3);
  await expect(friend.getByRole('list', { name: 'Packs' }).getByRole('listitem')).toHaveText([/Rose walk/]);
  await friend.context().close();
});

test('Try it plays a 40×40 level as it is drawn, and Slither says what it changes', async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, y) => (y === 5 ? '.....@' : '').padEnd(40, '.'));
  await importText(page, 'Open.txt', `edges: wrap\n${rows.join('\n')}`);
  await card(page, 'Open').tap();
  await button(page, 'Try it').tap();
  const tried = await until(page, isReady);
  expect([tried.game, tried.edges.top, solidCells(tried)]).toEqual(['classic', 'wrap', []]);
  await page.goBack();
  await button(page, 'Looks good').tap();
  const changes = page.getByRole('list', { name: 'Warnings' }).getByRole('listitem');
  await expect(changes).toHaveCount(3);
  const sentences = await changes.allTextContents();
  await button(page, 'Close').tap();
  await fromMenu(page, 'Play in Slither');
  await until(page, ({ game }) => game === 'slither');
  for (const sentence of sentences) await expect(page.getByText(sentence)).toBeVisible();
});

test('a double tap opens a level and draws nothing, and one Back leaves after three levels', async ({
  page,
}) => {
  await importText(page, 'Three.txt', THREE);
  await page.goto('#/');
  await page.getByRole('link', { name: /editor/i }).tap();
  for (const [index, name] of ['One', 'Two', 'Three'].entries()) {
    await button(page, 'Library').tap();
    await card(page, name).scrollIntoViewIfNeeded();
    const { x, y } = await card(page, name).boundingBox();
    await twice(
      page,
      () => page.touchscreen.tap(x + 60, y + 20),
      () => index > 0 && page.getByRole('application').waitFor(),
    );
    expect(solidCells(await currentLevel(page))).toEqual([[index + 1, 0]]);
  }
  await button(page, 'Back').tap();
  await expect(page).toHaveURL(/#\/$/);
});

test('a good width with a bad height changes nothing', async ({ page }) => {
  await page.goto('#/editor');
  await fromMenu(page, 'Size and edges');
  await page.getByLabel('Width').fill('8');
  await page.getByLabel('Height').fill('0');
  await button(page, 'Close').tap();
  await expect(page.getByRole('application')).toHaveAccessibleName('Level grid, 17×15');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('what was deleted can be restored after a reload, or deleted for good', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await importText(page, 'Walk.txt', THREE);
  for (const name of ['One', 'Two']) {
    await button(page, `More for ${name}`).tap();
    await button(page, 'Delete').tap();
  }
  await page.getByRole('button', { name: 'Walk 1 level' }).tap();
  await button(page, 'Delete pack').tap();
  await expect(page.getByText('Recently deleted (3)')).toBeVisible();
  await page.reload();
  await page.getByText('Recently deleted (3)').tap();
  await expect(page.getByText('30 days left')).toHaveCount(3);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Delete Two for good').tap();
  await button(page, 'Delete for good').tap();
  await button(page, 'Restore One').tap();
  await expect(cards(page)).toHaveCount(2);
  await button(page, 'Restore Walk').tap();
  await expect(page.getByRole('button', { name: 'Walk 2 levels' })).toBeVisible();
  await expect(page.getByText('Recently deleted')).toHaveCount(0);

  await button(page, 'New pack').tap();
  await button(page, 'Delete pack').tap();
  await button(page, 'Undo').tap();
  await expect(page.getByRole('button', { name: 'My pack 0 levels' })).toBeVisible();
});

test('the editor keeps clear of a notch', async ({ page }) => {
  const client = await page.context().newCDPSession(page);
  await page.goto('#/editor');
  await button(page, 'Try it').waitFor();
  for (const [width, height, top, side, bottom] of [
    [390, 844, 47, 0, 34],
    [844, 390, 0, 47, 21],
    [1194, 834, 24, 0, 20],
  ]) {
    await page.setViewportSize({ width, height });
    await client.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { top, left: side, right: side, bottom },
    });
    for (const part of [
      button(page, 'Back'),
      button(page, 'Library'),
      button(page, 'Try it'),
      page.getByRole('application'),
    ]) {
      const box = await part.boundingBox();
      const gaps = [
        box.y - top,
        box.x - side,
        width - side - box.x - box.width,
        height - bottom - box.y - box.height,
      ];
      expect(Math.min(...gaps), `${part} at ${width}`).toBeGreaterThanOrEqual(0);
    }
  }
});
