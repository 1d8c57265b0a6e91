import { readFileSync } from 'node:fs';
import { options } from '../../src/games/bug-hunt/options';
import { expect, holdFrames, openGame, state, takeSteps, test, until } from '../support/browser';
import { button } from '../support/playing';
import { countStored, stored, untilStored } from '../support/stored';

const english = JSON.parse(readFileSync('src/i18n/locales/en.json', 'utf8'));

test.use({
  viewport: { width: 320, height: 568 },
  hasTouch: true,
  serviceWorkers: 'block',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const unfold = (page) =>
  page.locator('details').evaluateAll((groups) => groups.map((group) => group.setAttribute('open', '')));

async function openOptions(page, address = 'bug-hunt') {
  await openGame(page, address);
  await button(page, 'Options').click();
  await expect(page.getByRole('dialog')).toBeVisible();
}

/** For each option, a value that is not its default and lets the game outlast its first step. */
const CHANGED = Object.fromEntries(
  options.map((spec) => [
    spec.name,
    spec.type === 'switch' ? !spec.default : spec.type === 'number' ? spec.default + 2 : spec.choices.at(-1),
  ]),
);

async function optionsInSave(page) {
  await page.keyboard.press('Enter');
  await takeSteps(page);
  await expect.poll(() => countStored(page, 'save/')).toBe(1);
  return (await stored(page))['save/bug-hunt'].data.recording.setup.options;
}

test('every option of Bug Hunt reaches the game from the form', async ({ page }) => {
  await holdFrames(page);
  await openOptions(page);
  await unfold(page);
  for (const spec of options) {
    const label = english[`bug-hunt.option.${spec.name}.label`];
    const named = { name: label, exact: true };
    if (spec.type === 'number') await box(page, label).fill(String(CHANGED[spec.name]));
    else if (spec.type === 'switch') await page.getByRole('checkbox', named).first().check();
    else await page.getByRole('radiogroup', named).getByRole('radio').last().check();
  }
  expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await button(page, 'Apply').click();
  await until(page, ({ width }) => width === CHANGED.width);
  expect(await optionsInSave(page)).toEqual(CHANGED);
});

test('every option of Bug Hunt reaches the game from the route', async ({ page }) => {
  await holdFrames(page);
  await openGame(page, `bug-hunt?${new URLSearchParams(CHANGED)}`);
  expect(await optionsInSave(page)).toEqual(CHANGED);
});

test('a bad value or combination is named beside its field, and the form keeps what was typed', async ({
  page,
}) => {
  await openOptions(page);
  await unfold(page);
  await box(page, 'Width').fill('200');
  await box(page, 'Height').fill('10');
  await box(page, 'Rocks').fill('500');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toHaveText('Width must be a whole number from 10 to 80, not "200".');
  await expect(box(page, 'Width')).toBeFocused();
  await box(page, 'Width').fill('10');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Rocks');
  await expect(box(page, 'Rocks')).toHaveValue('500');
  expect((await state(page)).width).toBe(44);
});

test('a preset is picked, changed, saved by name, remembered and shared as a link', async ({ page }) => {
  await openOptions(page);
  await button(page, 'Drawing').click();
  await unfold(page);
  await box(page, 'Width').fill('12');
  await box(page, 'Preset name').fill('<i>Mine</i>');
  await page.keyboard.press('Enter');
  await expect(button(page, '<i>Mine</i>')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Apply').click();
  const applied = await until(page, ({ width }) => width === 12);
  expect(applied.stepMs).toBeLessThan(0);

  await untilStored(page, 'setting/options/bug-hunt');
  await page.reload();
  await until(page, ({ width }) => width === 12);
  await button(page, 'Options').click();
  await button(page, 'Share <i>Mine</i>').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#/play/bug-hunt?');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await page.context().browser().newPage();
  await friend.goto(link);
  await until(friend, ({ width, stepMs }) => width === 12 && stepMs === applied.stepMs);
  await friend.close();
});

test('the status line shows the fields that the player picks', async ({ page }) => {
  await openOptions(page);
  await page.getByText('Status line').click();
  const fields = page.locator('details[open]').getByRole('checkbox');
  for (const field of await fields.all()) await field.uncheck();
  await fields.first().check();
  await button(page, 'Close').click();
  await expect(page.locator('.status-line > div')).toHaveCount(1);
});

test('any level may be picked for practice', async ({ page }) => {
  await openOptions(page, 'slither');
  await page.getByRole('checkbox', { name: 'Practice' }).check();
  await button(page, 'Apply').click();
  await button(page, 'Levels').click();
  await page.getByRole('button', { name: /^Level 30 / }).click();
  await until(page, ({ level, lives }) => level === 30 && lives === null);
});

test('Apply also saves a preset whose name has been typed', async ({ page }) => {
  await openOptions(page);
  await unfold(page);
  await box(page, 'Width').fill('12');
  await box(page, 'Preset name').fill('Narrow');
  await button(page, 'Apply').click();
  await until(page, ({ width }) => width === 12);
  await expect(page.getByText('The preset “Narrow” was saved.')).toBeVisible();
  await button(page, 'Options').click();
  await expect(button(page, 'Narrow')).toHaveAttribute('aria-pressed', 'true');
});
