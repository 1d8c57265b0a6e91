import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { playerOf, sceneOf } from '../../src/engine/scene';
import { game as oruga } from '../../src/games/oruga/game';
import { expect, holdFrames, openGame, PHONE, state, takeSteps, test, until } from '../support/browser';
import { button } from '../support/playing';
import { countStored } from '../support/stored';

test.use({ ...PHONE, serviceWorkers: 'block' });

const tags = (page) => page.locator('.tags');

/** Presses the keys that the autopilot would, on seed 1, and returns the steps that it took. */
async function clearGarden(page, level) {
  const run = new RecordedGame(oruga, parseSetup(oruga, { seed: 1, level }));
  const pilot = oruga.createPilot(run.setup.options);
  const legs = [];
  while (run.world.level === level) {
    const way = pilot(sceneOf(run.world)) ?? playerOf(run.world).heading;
    run.step(way);
    if (legs.at(-1)?.way !== way) legs.push({ way, steps: 0 });
    legs.at(-1).steps++;
  }
  let step = 0;
  for (const { way, steps } of legs) {
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    step += steps;
    expect((await takeSteps(page, step - (await state(page)).step)).step).toBe(step);
  }
  return step;
}

test('modes are picked from pictures and remembered, and Surprise me picks others', async ({ page }) => {
  await openGame(page, 'classic');
  await button(page, 'Modes').click();
  await page.getByRole('checkbox', { name: 'Portals' }).tap();
  await page.getByRole('radio', { name: 'Tall' }).tap();
  await page.getByRole('radio', { name: 'Pillars' }).tap();
  await button(page, 'Apply').click();
  await until(page, ({ width }) => width === 13);
  await page.goto('#/settings');
  await openGame(page, 'classic');
  await expect(tags(page)).toHaveText('Lawn: Tall · Maze: Pillars · Portals');

  await button(page, 'Modes').click();
  await button(page, 'Surprise me').click();
  const picked = await page.getByRole('dialog').getByRole('status').textContent();
  expect(picked).not.toMatch(/Portals|Pillars/);
  await button(page, 'Apply').click();
  await expect(tags(page)).toHaveText(`Lawn: Tall · ${picked}`);
});

test('a level is picked by its picture, and a cleared one keeps its best', async ({ page }) => {
  // Wide, so that the field is not turned.
  await page.setViewportSize({ width: 844, height: 390 });
  await holdFrames(page);
  await openGame(page, 'oruga?seed=1');
  await button(page, 'Gardens').click();
  await button(page, 'Garden 2 Canopy').click();
  // Keys belong to the picker until it has closed.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const steps = await clearGarden(page, 2);
  await expect.poll(() => countStored(page, 'level-best/')).toBe(1);

  await page.goto('#/settings');
  await page.reload();
  await page.goto('#/play/oruga?seed=2');
  await button(page, 'Start new game').click();
  await button(page, 'Gardens').click();
  await expect(button(page, `Garden 2 Canopy 11 in ${steps} steps`)).toBeVisible();
  await expect(button(page, 'Garden 3 Doorstep Furthest')).toBeVisible();
  await button(page, 'Furthest Garden 3').click();
  await until(page, ({ level }) => level === 3);
});
