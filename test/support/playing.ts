import { expect, state, takeSteps, withoutView } from './browser';

export const GAME_IDS = ['classic', 'slither', 'oruga', 'frogs', 'bug-hunt', 'serpentine'];

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses a button that stands behind More, or behind the button that is named. */
export async function pressBehind(page, name, opener = 'More') {
  await button(page, opener).click();
  await button(page.getByRole('dialog'), name).click();
}

/** A lobby's line-up is behind Players where the field leaves it no room. */
export async function inLineUp(page, use) {
  await expect(page.locator('.line-up').or(button(page, 'Players'))).toBeVisible();
  const isBehind = await button(page, 'Players').isVisible();
  if (isBehind) await button(page, 'Players').click();
  await use();
  if (isBehind && (await button(page, 'Done').isVisible()))
    await button(page.getByRole('dialog'), 'Done').click();
}

export const heading = (state) => state.snakes[0].heading;

/** With `holdFrames`: lets the game run, a step a frame, until it is ready again or has ended. */
export function runRound(page, mostFrames = 400) {
  return page
    .evaluate(async (mostFrames) => {
      await window.fieldDrawn();
      let now = window.snakeGarden.state();
      for (let frames = 0; frames < mostFrames && now.phase === 'playing'; frames++) {
        window.giveFrame(now.stepMs + 1);
        now = window.snakeGarden.state();
      }
      return now;
    }, mostFrames)
    .then(withoutView);
}

/** With `holdFrames`: calls `nudge` to start each life and whenever a round drags on, until the game ends. */
export async function playToTheEnd(page, nudge) {
  for (let nudges = 0; nudges < 40; nudges++) {
    await nudge();
    const now = await runRound(page, 100);
    if (now.phase === 'over' || now.phase === 'won') return now;
  }
  throw new Error('The game did not end.');
}

/** With `holdFrames`: steers Classic's snake by the arrow keys to the nearest apple, that many times. */
export async function eatApples(page, count) {
  const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
  const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
  let now = await state(page);
  const goal = now.score + count;
  while (now.score < goal) {
    const { cells } = now.snakes[0];
    const [apple] = now.items;
    const cost = (way) => {
      const [x, y] = [cells[0][0] + STEPS[way][0], cells[0][1] + STEPS[way][1]];
      const isOpen = now.rows[y]?.[x] === '.' && !cells.some((cell) => cell[0] === x && cell[1] === y);
      return isOpen ? Math.abs(apple.x - x) + Math.abs(apple.y - y) : 999;
    };
    await page.keyboard.press(KEYS[Object.keys(KEYS).sort((a, b) => cost(a) - cost(b))[0]]);
    now = await takeSteps(page);
    if (now.score < goal) expect(now.phase).toBe('playing');
  }
  return now;
}

/** Presses a Share button of a device that has shared nothing yet, which is first shown the name that goes with it. */
export async function shareFirst(page, opener = 'Share', name = undefined) {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  if (name !== undefined) await dialog.getByLabel('Your name').fill(name);
  await button(dialog, 'Share').click();
  await expect(dialog).toHaveCount(0);
}
