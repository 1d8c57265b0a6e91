import { expect, state, test, until } from '../support/browser';
import { pressBehind } from '../support/playing';
import { countStored, playAndDie, startEndlessGame } from '../support/stored';

test('a game is played in one tab at a time, and passes on exactly as it was', async ({ page, context }) => {
  const begun = await startEndlessGame(page);
  const second = await context.newPage();
  await second.goto('#/play/bug-hunt');
  const taken = await until(second, ({ phase }) => phase === 'paused');
  expect(taken.seed).toBe(begun.seed);
  expect(taken.step).toBeGreaterThanOrEqual(begun.step);
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect(await state(page)).toBeNull();

  await page.getByRole('button', { name: 'Play here' }).click();
  expect(await until(page, ({ phase }) => phase === 'paused')).toEqual(taken);
  await expect(second.getByRole('alert')).toContainText('another tab');
});

test('two tabs keep each other’s scores and settings', async ({ page, context }) => {
  const second = await context.newPage();
  await second.goto('#/');
  await playAndDie(page);
  await page.getByPlaceholder('Your name').fill('Ann');
  await expect(second.getByText('Overall best 1')).toBeVisible();
  await playAndDie(second);
  await expect(second.getByPlaceholder('Your name')).toHaveCount(0);
  await pressBehind(second, 'Change name');
  await expect(second.getByPlaceholder('Your name')).toHaveValue('Ann');
  expect(await countStored(page, 'score/')).toBe(2);
});

test('a game that another tab erases says so', async ({ page, context }) => {
  await startEndlessGame(page);
  const second = await context.newPage();
  await second.goto('#/settings');
  await second.getByRole('button', { name: 'Erase everything' }).click();
  await second.getByRole('dialog').getByRole('button', { name: 'Erase everything' }).click();
  await expect(page.getByRole('alert')).toContainText('was erased in another tab');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await until(page, ({ phase, step }) => phase === 'ready' && step === 0);
});
