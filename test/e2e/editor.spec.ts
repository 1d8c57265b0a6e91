import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  expect,
  finger,
  goOffline,
  PHONE,
  SIZES,
  test,
  until,
} from '../support/browser';
import {
  button,
  cards,
  currentLevel,
  downloaded,
  fromMenu,
  gridOf,
  importText,
  swipe,
  untilSaved,
} from '../support/editor';
import { solidCells } from '../support/levels';
import { shareFirst } from '../support/playing';

const HOSTILE = '<img src=x onerror=alert(1)>';
const isReady = ({ phase }) => phase === 'ready';

test.describe('by touch', () => {
  test.use(PHONE);

  test('offline: draw, undo, try, share, and play the link in a fresh profile', async ({
    page,
    site,
    browser,
  }) => {
    const friend = await (await browser.newContext({ ...PHONE, baseURL: site.url })).newPage();
    await goOffline(friend, { stop() {} });
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => Object.assign(window, { shared: url });
    });
    await goOffline(page, site);
    await page.goto('#/editor');
    const [hand, at] = [await finger(page), await gridOf(page)];
    await swipe(hand, at(2, 2), at(9, 2));
    await button(page, 'Box').tap();
    await swipe(hand, at(10, 9), at(14, 13));
    await expect(button(page, '1 problem')).toBeVisible();
    await button(page, 'Undo').tap();
    await page.getByRole('button', { name: 'Untitled' }).tap();
    await page.getByLabel('Name', { exact: true }).fill(HOSTILE);
    await button(page, 'Done').tap();
    const drawn = Array.from({ length: 8 }, (_, x) => [x + 2, 2]);

    await button(page, 'Try it').tap();
    expect(solidCells(await until(page, isReady))).toEqual(drawn);
    await button(page, 'Back').tap();
    await expect(button(page, 'Box')).toHaveAttribute('aria-pressed', 'true');
    await expect(button(page, 'Undo')).toBeEnabled();

    await shareFirst(page);
    await friend.goto(await (await page.waitForFunction(() => window.shared)).jsonValue());
    await expect(friend.getByRole('heading', { name: HOSTILE })).toBeVisible();
    await expect(friend.locator('img[src=x]')).toHaveCount(0);
    await button(friend, 'Keep it').tap();
    await button(friend, 'Play in Classic').tap();
    await until(friend, isReady);
    await button(friend, 'Start').tap();
    expect(solidCells(await until(friend, ({ step }) => step > 0))).toEqual(drawn);
    await friend.goto('#/editor/library');
    await expect(cards(friend)).toContainText([HOSTILE]);
    await friend.context().close();
  });

  test('a pinch zooms and draws nothing, and two taps make a warp', async ({ page }) => {
    await page.goto('#/editor');
    const [hand, at] = [await finger(page), await gridOf(page)];
    await button(page, 'Warp').tap();
    await swipe(hand, at(2, 2));
    await swipe(hand, at(12, 12));
    await button(page, 'Pencil').tap();
    await hand.down(at(7, 7));
    await hand.down(at(7, 7), at(9, 7));
    await hand.move(at(6, 7), at(10, 7));
    await hand.up();
    await swipe(hand, at(12, 7));
    const level = await currentLevel(page);
    expect(solidCells(level)).toEqual([[10, 7]]);
    expect(level.warps.map(({ from }) => from)).toEqual([
      [2, 2],
      [12, 12],
    ]);
  });
});

test('the keyboard draws, and the level survives a reload', async ({ page }) => {
  await page.goto('#/editor');
  await page.getByRole('application').focus();
  for (const key of 'ArrowUp Space Shift+ArrowUp l Enter ArrowRight ArrowRight Enter f x Space Control+z'.split(
    ' ',
  ))
    await page.keyboard.press(key);
  await expect(page.getByText('6, 5: wall')).toBeVisible();
  await button(page, 'Library').click();
  await expect(cards(page)).toHaveCount(1);
  await page.goBack();
  await untilSaved(page);
  await page.reload();
  expect(solidCells(await currentLevel(page))).toEqual([
    [4, 5],
    [5, 5],
    [6, 5],
    [4, 6],
  ]);
});

test('resizing and clearing can be undone, and New and Import keep the open level', async ({ page }) => {
  await page.goto('#/editor');
  await page.mouse.click(...(await gridOf(page))(15, 13));
  await fromMenu(page, 'Size and edges');
  await page.getByLabel('Width').fill('129');
  await expect(page.getByRole('alert')).toContainText('from 1 to 128');
  await page.getByLabel('Width').fill('8');
  await button(page, 'Done').click();
  expect(await currentLevel(page)).toMatchObject({ width: 8 });
  await button(page, 'Undo').click();
  await fromMenu(page, 'Clear');
  expect(solidCells(await currentLevel(page))).toEqual([]);
  await button(page, 'Undo').click();

  await fromMenu(page, 'New');
  await page.getByRole('button', { name: 'Slither field' }).click();
  await fromMenu(page, 'Import');
  await page.getByRole('textbox').fill('9x9 W1,1 B2,2');
  await button(page, 'Load').click();
  await expect(page.getByRole('dialog').getByRole('list', { name: 'Warnings' })).toContainText('box');
  await button(page, 'Done').click();
  await expect(page.getByRole('application')).toHaveAccessibleName('Level grid, 9×9');
  await button(page, 'Library').click();
  await cards(page)
    .getByRole('button', { name: /^Untitled/ })
    .click();
  expect(solidCells(await currentLevel(page))).toEqual([[15, 13]]);
});

test('the library orders a pack, undoes a deletion and copies a built-in level', async ({ page }) => {
  await importText(page, 'Pair.txt', 'name: One\nnumber: 5\n@..\n...\n\nname: Two\n@...\n....\n');
  await button(page, 'More for One').click();
  await button(page, 'Delete').click();
  await expect(cards(page)).toHaveCount(1);
  await expect(button(page, 'Undo')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(cards(page)).toHaveCount(2);

  await page.getByRole('button', { name: 'Pair 2 levels' }).click();
  await button(page, 'Move Two up').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/5.*Two/, /6.*One/]);
  await button(page, 'Export').click();
  expect(await downloaded(page, 'Save file')).toEqual({
    name: 'Pair.txt',
    text: expect.stringMatching(/Two.*One/s),
  });

  await page.getByText('Copy a built-in level').click();
  await page.getByRole('button', { name: 'No. 2 · 40×40' }).click();
  await button(page, 'Try it').click();
  const tried = await until(page, isReady);
  expect(tried.game).toBe('slither');
  expect(solidCells(tried).length).toBeGreaterThan(156);
});

test('a library of 500 draws only the thumbnails near the screen', async ({ page }) => {
  await importText(page, 'Many.txt', '17x15 W1,1 S4,4\n'.repeat(500));
  await expect(cards(page)).toHaveCount(500);
  const painted = page.locator('canvas:not([width="0"])');
  await cards(page).last().scrollIntoViewIfNeeded();
  await expect(cards(page).last().locator(painted)).toHaveCount(1);
  expect(await painted.count()).toBeLessThan(60);
});

test('"Can it be won?" finds a win, or says only that it found none', async ({ page }) => {
  await importText(page, 'Trap.txt', '....@#\n..####\n');
  await page.goto('#/editor');
  await fromMenu(page, 'Can it be won?');
  await expect(page.getByRole('dialog')).toContainText('was not found', { timeout: 60_000 });
  await button(page, 'Done').click();
  await fromMenu(page, 'New');
  await page.getByRole('button', { name: 'Slither field' }).click();
  await fromMenu(page, 'Can it be won?');
  await expect(page.getByRole('dialog')).toContainText('Yes. In Slither', { timeout: 60_000 });
});

test('with no share sheet and no clipboard the link is shown, and cut short it is refused', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = undefined;
    navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
  });
  await page.goto('#/editor');
  await button(page, 'Share').click();
  await button(page.getByRole('dialog'), 'Share').click();
  await expect(page.getByText('Copy this link')).toBeVisible();
  await page.goto((await page.getByRole('textbox', { name: 'Link' }).inputValue()).slice(0, -9));
  await expect(page.getByText('This link is cut short')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a link pasted into Import is read', async ({ page }) => {
  await page.goto('#/editor/library');
  await button(page, 'Import').click();
  await page
    .getByRole('textbox')
    .fill(`${new URL('#/level/', page.url())}${readFileSync('test/fixtures/levels/garden.link')}`);
  await button(page, 'Load').click();
  await button(page, 'Done').click();
  await expect(cards(page)).toContainText(['Rose walk', 'Pond']);
});

for (const [index, size] of SIZES.entries()) {
  test(`the editor fits ${size.width}×${size.height}, with large targets and no axe fault`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light', reducedMotion: 'reduce' });
    const smallButtons = () =>
      page
        .getByRole('button')
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
    const expectSound = async () =>
      expect([...(await accessibilityFaults(page)), ...(await smallButtons())]).toEqual([]);
    await importText(page, 'Pair.txt', '9x9 S2,2\n9x9 S8,8 W7,8 W8,7');
    await expectSound();
    await page.getByRole('button', { name: 'Pair 2 levels' }).click();
    await expectSound();
    await page.goto('#/editor');
    await expect(button(page, 'Try it')).toBeInViewport({ ratio: 1 });
    await expectSound();
    await fromMenu(page, 'Size and edges');
    await expectSound();
    await button(page, 'Done').click();
    await page.evaluate(() => document.documentElement.style.setProperty('font-size', '212.5%'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    const mirror = await page.getByRole('group', { name: 'Mirror' }).boundingBox();
    const tools = await page.getByRole('group', { name: 'Tools' }).boundingBox();
    expect(mirror.y + mirror.height).toBeLessThanOrEqual(tools.y);
  });
}

test('the tools lie the same after a try-out, and forced colours show which are chosen', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('#/editor');
  const tools = page.getByRole('group', { name: 'Tools' }).getByRole('button');
  const layout = () => tools.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await expect(button(page, 'Wall')).toHaveCSS('border-top-width', '4px');
  await expect(button(page, 'Flower')).toHaveCSS('border-top-width', '0px');
  await page.evaluate(() => document.fonts.ready);
  const before = await layout();
  await button(page, 'Try it').click();
  await button(page, 'Start').and(page.locator('.panel button')).waitFor();
  await page.goBack();
  await expect.poll(layout).toEqual(before);
});
