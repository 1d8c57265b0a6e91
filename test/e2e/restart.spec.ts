import { readFileSync } from 'node:fs';
import { expect, holdFrames, test, until } from '../support/browser';
import { button, playToTheEnd } from '../support/playing';
import { countStored, openProfile } from '../support/stored';

test('the wardrobe, the calendar and the lesson’s having been seen survive a restart and a backup', async ({
  site,
}, info) => {
  /** Starts the browser on that profile, and quits it afterwards. */
  async function inBrowser(profile, visit) {
    const context = await openProfile(info.outputPath(profile), site.url);
    const page = await context.newPage();
    await page.clock.setFixedTime(new Date('2026-12-25T12:00'));
    await holdFrames(page);
    const result = await visit(page);
    await context.close();
    return result;
  }
  const daisies = (page) => page.getByRole('button', { name: /^Daisies/ });
  const playedDay = (page) => page.locator('.calendar').getByRole('button', { name: /25.*: \d/ });

  async function saveBackup(page) {
    await page.goto('#/settings');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save a backup').click()]);
    return readFileSync(await file.path());
  }
  async function restore(page, buffer) {
    await page.goto('#/settings');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Restore a backup').click(),
    ]);
    await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await button(page, 'Add').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('progress')).toHaveCount(0);
  }
  async function expectNoLesson(page) {
    // Anyone who has played is spared the lesson anyway, which would prove nothing.
    await page.goto('#/');
    await button(page, 'Play Frogs').click();
    await until(page, ({ game }) => game === 'frogs');
    expect(await countStored(page, 'finished/')).toBe(0);
  }
  async function expectOutfitAndDay(page) {
    await page.goto('#/wardrobe');
    await expect(daisies(page)).toHaveAttribute('aria-pressed', 'true');
    await page.goto('#/daily');
    await expect(playedDay(page)).toBeVisible();
  }

  await inBrowser('first', async (page) => {
    await page.goto('#/');
    await button(page, 'Play Frogs').click();
    await button(page, 'Skip the lesson').click();
    await expect.poll(() => countStored(page, 'setting/lessonSeen')).toBe(1);
  });
  const beforePlaying = await inBrowser('first', async (page) => {
    await expectNoLesson(page);
    const backup = await saveBackup(page);
    await page.goto('#/wardrobe');
    await daisies(page).click();
    await page.goto('#/today');
    await until(page, ({ phase }) => phase === 'ready');
    await playToTheEnd(page, () => page.keyboard.press('Space'));
    await expect.poll(() => countStored(page, 'daily/')).toBe(1);
    return backup;
  });
  const afterPlaying = await inBrowser('first', async (page) => {
    await expectOutfitAndDay(page);
    return saveBackup(page);
  });

  await inBrowser('second', async (page) => {
    await restore(page, beforePlaying);
    await expectNoLesson(page);
    await page.goto('#/wardrobe');
    await expect(daisies(page)).toHaveAttribute('aria-pressed', 'false');
    await page.goto('#/daily');
    await expect(page.locator('.calendar')).toBeVisible();
    await expect(playedDay(page)).toHaveCount(0);
    await restore(page, afterPlaying);
    await expectOutfitAndDay(page);
  });
});
