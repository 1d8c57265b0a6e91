import { positionOf, RELEASES, releasedState } from '../released/fixtures';
import { advance, expect, holdFrames, state, test, until } from '../support/browser';
import { countStored, store } from '../support/stored';

/** A page load, so that no state of the screen before can be taken for this one's. */
async function open(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
}

for (const { name, database, savedGames, recordsOf, linksOf } of RELEASES) {
  test.describe(`the database of ${name}`, () => {
    test.beforeEach(async ({ page }) => {
      await store(page, database.records);
      await page.evaluate((notes) => Object.assign(sessionStorage, notes), database.sessionStorage);
    });
    test.afterEach(async ({ page }) => expect(await countStored(page, 'aside/')).toBe(0));

    test('continues every saved game from where it was left', async ({ page }) => {
      await holdFrames(page);
      for (const { slot, link, state: left } of savedGames)
        await test.step(slot, async () => {
          await open(page, link);
          expect(releasedState(await until(page, () => true))).toEqual(left);
          await page.getByRole('button', { name: 'Resume', exact: true }).first().dispatchEvent('click');
          const playOn = async () => {
            if (left.stepMs < 0)
              for (const way of ['Right', 'Down']) await page.keyboard.press(`Arrow${way}`);
            await advance(page, 300, 100);
            return (await state(page)).step;
          };
          await expect.poll(playOn, { intervals: [0] }).toBeGreaterThan(left.step);
        });
    });

    test('shows every score under its label', async ({ page }) => {
      for (const { game } of recordsOf('best')) {
        await open(page, `#/scores/${game}`);
        const scores = recordsOf('score').filter((score) => score.game === game);
        scores.sort((a, b) => b.score - a.score || a.date - b.date);
        await page.locator('details').first().waitFor();
        for (const table of await page.locator('details').all())
          if ((await table.getAttribute('open')) === null) await table.locator('summary').click();
        for (const key of new Set(scores.map(({ table }) => table.key))) {
          const rows = scores.filter(({ table }) => table.key === key);
          // The second release stored no label, and a daily game's table goes by its twist: those are found by their best score.
          const mark =
            (!rows.some(({ marks }) => marks.daily) && rows[0].table.label) ||
            rows[0].score.toLocaleString('en');
          const table = page.locator('details').filter({ has: page.getByText(mark, { exact: true }) });
          await expect(table.locator('li bdi')).toHaveText(rows.map(({ name }) => name || 'Player'));
          await expect(table.locator('li strong')).toHaveText(
            rows.map(({ score }) => new RegExp(`^${score.toLocaleString('en').replaceAll(',', ',?')}$`)),
          );
        }
      }
    });

    test('shows the levels, packs and settings', async ({ page }) => {
      await page.goto('#/editor/library');
      const titles = (name) => page.getByRole('list', { name }).locator('b');
      const levels = recordsOf('level').sort((a, b) => b.edited - a.edited);
      await expect(titles('Your levels')).toHaveText(levels.map(({ level }) => level.name));
      await expect(titles('Packs')).toHaveText(
        recordsOf('pack')
          .map(({ name }) => name)
          .sort(),
      );

      await page.goto('#/settings');
      for (const name of ['Retro', 'Night', 'Reduced', 'Large', 'Always'])
        await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
    });
  });

  test.describe(`a link of ${name}`, () => {
    test('to levels shows them', async ({ page }) => {
      for (const { link, levels, pack } of linksOf('level')) {
        await open(page, link);
        await expect(page.getByRole('heading', { name: pack || levels[0].name })).toBeVisible();
        await expect(page.getByRole('button', { name: /^Play in / }).first()).toBeVisible();
        if (levels.length > 1)
          await expect(page.getByRole('list', { name: 'Levels' }).getByRole('listitem')).toHaveCount(
            levels.length,
          );
      }
    });

    test('to a replay reaches its last state', async ({ page }) => {
      await holdFrames(page);
      for (const { link, last } of linksOf('replay')) {
        await open(page, link);
        await page.getByRole('slider').fill(String(last.step));
        expect(positionOf(await until(page, ({ step }) => step === last.step))).toEqual(positionOf(last));
      }
    });

    test('to play or watch begins the same game', async ({ page }) => {
      await holdFrames(page);
      for (const { link, first } of linksOf('play', 'watch')) {
        await open(page, link);
        expect(positionOf(await until(page, () => true))).toEqual(positionOf(first));
      }
    });
  });
}
