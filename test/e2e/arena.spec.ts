import {
  accessibilityFaults,
  advance,
  expect,
  finger,
  holdFrames,
  openGame,
  PHONE,
  state,
  takeSteps,
  test,
  until,
} from '../support/browser';
import { importText } from '../support/editor';
import { gamepads, PAD } from '../support/gamepads';
import { button, inLineUp, pressBehind, runRound } from '../support/playing';
import { untilStored } from '../support/stored';

const people = ({ players }) => players.filter(({ control }) => control === 'person').length;
const headings = ({ snakes }) => snakes.map(({ heading }) => heading);
const turnButton = (page, seat, side) => page.locator(`[data-seat="${seat}"][data-action="turn-${side}"]`);

test.beforeEach(({ page }) => holdFrames(page));

/** Puts a finger on each of these at once, and lifts them together. */
async function touchAll(page, targets) {
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  const touch = await finger(page);
  await touch.down(...boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]));
  await touch.up();
}

async function countDown(page) {
  await until(page, ({ phase }) => phase === 'paused');
  await advance(page, 2100, 700);
  while ((await state(page)).phase === 'paused') await advance(page, 50, 50);
}

/** Lets each round run out, and starts the next with `press`. */
async function playToPodium(page, press) {
  for (let rounds = 0; rounds < 30; rounds++) {
    const now = await runRound(page, 800);
    if (now.phase === 'over' || now.phase === 'won') return now;
    await press(rounds);
    await countDown(page);
  }
  throw new Error('The match did not end.');
}

async function dropRivals(page, count) {
  for (let left = count; left > 0; left--) {
    const { players } = await state(page);
    await inLineUp(page, () => button(page, 'Fewer rivals').click());
    await until(page, (now) => now.players.length < players.length);
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two friends join at its ends, steer at once, reach the podium and have a rematch', async ({
    page,
  }) => {
    await openGame(page, 'arena');
    await button(page, 'Tap to join').tap();
    const lobby = await until(page, (now) => people(now) === 2);
    expect(lobby.players).toHaveLength(4);
    await dropRivals(page, 2);
    await button(page, 'Players').tap();
    await page.getByRole('button', { name: 'Player 2' }).click();
    await page.getByLabel('Name').fill('<b>Zoë');
    await button(page, 'Done').click();
    expect(await accessibilityFaults(page)).toEqual([]);

    // The far player's left button is on the screen's right.
    const [left, right] = await Promise.all(
      ['left', 'right'].map((side) => turnButton(page, 1, side).boundingBox()),
    );
    expect([left.x > right.x, left.y < 100, left.height >= 64]).toEqual([true, true, true]);
    await button(page, 'Start').click();
    await countDown(page);
    expect(headings(await takeSteps(page))).toEqual(['up', 'down']);
    await touchAll(page, [turnButton(page, 0, 'left'), turnButton(page, 1, 'right')]);
    expect(headings(await takeSteps(page))).toEqual(['left', 'left']);
    await runRound(page);
    await expect(page.locator('[aria-live]').first()).toHaveText(
      '<b>Zoë ran into the border. Player 1 takes the round. Points: Player 1 1 and <b>Zoë 0.',
    );

    const end = await playToPodium(page, () =>
      touchAll(page, [turnButton(page, 0, 'left'), turnButton(page, 1, 'right')]),
    );
    expect([end.phase, end.players.map(({ score }) => score)]).toEqual(['won', [3, 0]]);
    await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();
    await expect(page.getByText('1st: Player 1, with 3 points. 1 match won.')).toBeAttached();
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, 'Rematch').click();
    await countDown(page);
    const turn = () => touchAll(page, [turnButton(page, 0, 'left'), turnButton(page, 1, 'right')]);
    await turn();
    await playToPodium(page, turn);
    await expect(page.getByText('1st: Player 1, with 3 points. 2 matches won.')).toBeAttached();

    await pressBehind(page, 'Replay');
    await expect(page.getByRole('slider')).toBeVisible();
    await page.getByRole('slider').press('End');
    await until(page, ({ phase, players }) => phase === 'won' && players[0].score === 3);
  });

  test('the replay of a match at half speed says so', async ({ page }) => {
    await page.goto('#/settings');
    await page.getByRole('checkbox', { name: 'Half speed' }).check();
    await openGame(page, 'arena?players=2&rivals=0&rounds=1&seed=1');
    const turn = () => touchAll(page, [turnButton(page, 0, 'left'), turnButton(page, 1, 'right')]);
    await turn();
    await countDown(page);
    await playToPodium(page, turn);
    await pressBehind(page, 'Replay');
    await expect(page.getByRole('slider')).toBeVisible();
    await expect(page.locator('.panel')).toContainText('Half speed');
  });

  test('one person swipes as in any game, and may skip a round that only rivals are left in', async ({
    page,
  }) => {
    await openGame(page, 'arena?seed=1&skill=easy');
    const touch = await finger(page);
    await touch.down([100, 200]);
    await touch.move([160, 200]);
    await touch.up();
    await countDown(page);
    expect((await takeSteps(page)).snakes[0]).toMatchObject({ seat: 0, heading: 'right' });
    await takeSteps(page, 12);
    await button(page, 'Skip to the end of the round').click();
    await advance(page, 60 * 50, 50);
    expect((await runRound(page, 20)).players.map(({ score }) => score).toSorted()).toEqual([0, 0, 0, 1]);
  });
});

test.describe('on a tablet', () => {
  test.use({ ...PHONE, viewport: { width: 1024, height: 768 } });

  test('four join at its corners together and play to the podium with all thumbs down', async ({ page }) => {
    await openGame(page, 'arena');
    await touchAll(page, await button(page, 'Tap to join').all());
    expect((await until(page, (now) => people(now) === 4)).players).toHaveLength(4);
    await button(page, 'Start').click();
    await countDown(page);
    const turn = () =>
      touchAll(
        page,
        ['left', 'right', 'right', 'right'].map((side, seat) => turnButton(page, seat, side)),
      );
    await turn();
    expect(headings(await takeSteps(page))).toEqual(['left', 'left', 'down', 'up']);
    await takeSteps(page, 5);
    expect((await playToPodium(page, turn)).phase).toBe('won');
    await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();
  });
});

test('four play by keys and pads; a pad is unplugged and rejoins, and a saved match finds its seats', async ({
  page,
}) => {
  await openGame(page, 'arena');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('w');
  let pads = await gamepads(page);
  await pads.plugIn(0);
  await pads.plugIn(1);
  await expect(async () => {
    await pads.press(PAD.LEFT_SHOULDER, 0);
    expect(people(await state(page))).toBe(3);
  }).toPass();
  await pads.press(PAD.A, 1);
  expect((await until(page, (now) => people(now) === 4)).phase).toBe('ready');

  await page.getByRole('button', { name: 'Player 2' }).click();
  await page.getByText('Two that turn').click();
  await button(page, 'Turn right D').click();
  await page.keyboard.press('j');
  await expect(page.getByRole('alert')).toContainText('J is in another set of keys');
  await button(page, 'Turn right D').click();
  await page.keyboard.press('x');
  await button(page, 'Done').click();

  const turn = async (...indexes) => {
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('x');
    await pads.press(PAD.RIGHT_SHOULDER, ...indexes);
  };
  await pads.press(PAD.START, 1);
  await countDown(page);
  await turn(0, 1);
  expect(headings(await takeSteps(page))).toEqual(['left', 'left', 'down', 'up']);

  await pads.unplug(0);
  await expect(page.getByText('Player 3 has no gamepad')).toBeVisible();
  await pads.plugIn(2);
  await pads.press(PAD.A, 2);
  await expect(page.getByText('has no gamepad')).toHaveCount(0);
  const paused = await state(page);
  expect(paused.phase).toBe('paused');

  await untilStored(page, 'save/arena');
  await page.reload();
  expect(await until(page, ({ phase }) => phase === 'paused')).toEqual(paused);
  await expect(page.getByText('has no gamepad')).toHaveCount(2);
  pads = await gamepads(page);
  await pads.plugIn(0);
  await pads.plugIn(1);
  await expect(async () => {
    await pads.press(PAD.LEFT_SHOULDER, 1);
    expect(await page.getByText('has no gamepad').count()).toBe(1);
  }).toPass();
  await pads.press(PAD.A, 0);
  await button(page, 'Resume').click();
  await countDown(page);
  await pads.press(PAD.RIGHT, 1);
  await pads.press(PAD.LEFT, 0);
  expect(headings(await takeSteps(page))).toEqual(['left', 'left', 'right', 'left']);
  expect((await playToPodium(page, () => turn(0, 1))).phase).toBe('won');
  await expect(button(page, 'Rematch')).toBeFocused();
});

test('a link’s seats start at the first key, and the lobby chooses the map, mode and skill', async ({
  page,
}) => {
  await openGame(page, 'arena?players=2&rivals=1&seed=3');
  await page.getByText('Feast').click();
  await until(page, ({ timer }) => timer > 400);
  await button(page, 'Skill: Normal').click();
  await expect(button(page, 'Skill: Hard')).toBeVisible();
  await button(page, 'Map').click();
  await button(page, 'Pillars').waitFor();
  await button(page, 'Pillars').click();
  const ready = await until(page, ({ rows }) => rows.join('').includes('#'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect([people(ready), ready.players.length]).toEqual([2, 3]);
  await page.keyboard.press('w');
  await countDown(page);
  expect((await takeSteps(page, 2)).timer).toBe(ready.timer - 2);
});

test('a level from the library is a map, and one that is too small says so', async ({ page }) => {
  const lawn = (name, width, height) => `name: ${name}\n${`${'.'.repeat(width)}\n`.repeat(height)}`;
  await importText(page, 'maps.txt', `${lawn('Meadow', 17, 13)}\n${lawn('Pot', 6, 5)}`);
  await openGame(page, 'arena');
  await button(page, 'Map').click();
  await button(page, 'Pot').click();
  await expect(page.getByRole('alert')).toContainText('room for');
  await button(page, 'Meadow').click();
  await until(page, ({ width }) => width === 17);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('i');
  expect((await until(page, (now) => people(now) === 2)).width).toBe(17);
});

test('each of the deaths in one step is given its own cause', async ({ page }) => {
  await openGame(page, 'arena?players=4&rivals=0&rounds=1&seed=1');
  await button(page, 'Start').click();
  await countDown(page);
  await takeSteps(page, 18 - (await state(page)).step);
  const causes = [1, 2, 3, 4].map((seat) => `Player ${seat} ran into the border.`);
  await expect(page.locator('.ticker p')).toHaveText(causes.join(' '));
  for (const cause of causes) await expect(page.locator('[aria-live]').first()).toContainText(cause);
});
