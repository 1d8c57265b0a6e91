import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { accessibilityFaults, expect, PHONE, test, until } from '../support/browser';
import { button } from '../support/playing';
import { store } from '../support/stored';

test.use({ ...PHONE, serviceWorkers: 'block' });

const played = (date, score) => ({
  [`daily/${date}`]: { version: 1, data: { date, score, assist: false, zone: 0 } },
});

test('the calendar shows medals, shares a picture and plays a past day unranked', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-02-10T12:00'));
  await store(page, {
    ...played('2027-02-10', 500_000),
    ...played('2027-02-09', 0),
    ...played('2027-02-08', 20),
    'daily-targets/2027-02-08': { version: 1, data: { date: '2027-02-08', targets: [5, 15, 30] } },
  });
  await page.goto('#/daily');
  await expect(page.locator('.targets .met')).toHaveCount(3);
  await expect(page.getByRole('button', { name: /10.*: 500,000, gold$/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /9.*: 0$/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(11 February|February 11)$/ })).toBeDisabled();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('button', { name: /8.*: 20, silver$/ }).click();
  await expect(page.locator('.targets .met')).toHaveCount(2);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Share a picture').click()]);
  expect(await sharp(readFileSync(await file.path())).metadata()).toMatchObject({ width: 960, height: 1200 });

  await button(page, 'Play unranked').click();
  const { seed } = await until(page, ({ phase }) => phase === 'ready');
  await page.reload();
  expect(await until(page, ({ phase }) => phase === 'ready')).toMatchObject({ seed });
  await expect(page.locator('.tags')).toContainText(/not scored/i);
  await page.goBack();
  await expect(button(page, 'Play unranked')).toBeVisible();
});

test('a page that slept through midnight moves on, in a browser whose language is en-US@posix', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['en-US@posix'] }));
  await page.clock.setFixedTime(new Date('2027-02-10T12:00'));
  await page.goto('#/daily');
  await expect(page.getByText('Wednesday, February 10, 2027')).toBeVisible();
  await page.clock.setFixedTime(new Date('2027-02-11T08:00'));
  await expect(page.getByText('Thursday, February 11, 2027')).toBeVisible({ timeout: 20_000 });
});

test.describe('in Egypt', () => {
  test.use({ locale: 'ar-EG' });

  test('dates, counts and scores have the same digits', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-02-10T12:00'));
    await page.goto('#/daily');
    await expect(page.locator('.targets')).toHaveAttribute('aria-busy', 'false');
    await expect(page.getByRole('main')).toContainText('10 فبراير 2027');
    await expect(page.getByRole('main')).not.toContainText(/[٠-٩]/);
  });
});
