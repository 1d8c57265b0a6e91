import {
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
import { button, heading } from '../support/playing';
import { untilStored } from '../support/stored';

const COUNTDOWN_MS = 1300;

test.beforeEach(({ page }) => holdFrames(page));

async function begin(page, address = 'classic?walls=wrap&seed=1') {
  await openGame(page, address);
  await page.keyboard.press('Space');
  return takeSteps(page);
}

async function headings(page, steps) {
  const seen = [];
  while (seen.length < steps) seen.push(heading(await takeSteps(page)));
  return seen;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test.describe('keys', () => {
  test('two presses within one step both count, and a reversal never kills', async ({ page }) => {
    await begin(page);
    await press(page, 'ArrowUp', 'ArrowLeft');
    expect(await headings(page, 2)).toEqual(['up', 'left']);
    await press(page, 'ArrowRight');
    expect(await headings(page, 2)).toEqual(['left', 'left']);
    await press(page, 's', 'd');
    expect(await headings(page, 2)).toEqual(['down', 'right']);
    expect((await state(page)).phase).toBe('playing');
  });

  test('a held key does not repeat', async ({ page }) => {
    await begin(page, 'slither');
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('ArrowLeft');
    expect(await headings(page, 3)).toEqual(['left', 'left', 'left']);
  });

  test('the key that resumes does not steer, the last in the countdown does; Tab does not resume', async ({
    page,
  }) => {
    const { step } = await begin(page);
    await press(page, 'p', 'Tab');
    await advance(page, 3000, 100);
    expect(await state(page)).toMatchObject({ phase: 'paused', step });
    await press(page, 'ArrowUp');
    await expect(page.locator('.countdown')).toHaveText('3');
    await advance(page, COUNTDOWN_MS, 100);
    expect(await headings(page, 1)).toEqual(['right']);
    await press(page, 'p', 'x', 'ArrowUp', 'ArrowDown');
    await advance(page, COUNTDOWN_MS, 100);
    expect(await headings(page, 2)).toEqual(['down', 'down']);
  });

  test('resuming many times does not speed the game up', async ({ page }) => {
    await begin(page);
    const stepsInTenStepsTime = async () => {
      const { step } = await takeSteps(page);
      await advance(page, 1350, 45);
      return (await state(page)).step - step;
    };
    expect(await stepsInTenStepsTime()).toBe(10);
    for (let pauses = 0; pauses < 8; pauses++) {
      await press(page, 'Escape', 'x');
      await advance(page, 1600, 400);
    }
    await advance(page, 400, 100);
    expect(await stepsInTenStepsTime()).toBe(10);
  });

  test('browser shortcuts are left to the browser', async ({ page }) => {
    await begin(page);
    await page.evaluate(() => {
      window.swallowed = [];
      addEventListener('keydown', (event) => event.defaultPrevented && window.swallowed.push(event.code));
    });
    await press(page, 'Control+ArrowUp', 'Meta+s', 'Alt+a', 'F2', 'ArrowDown');
    expect(await page.evaluate(() => window.swallowed)).toEqual(['ArrowDown']);
    expect(await headings(page, 1)).toEqual(['down']);
  });

  test('two arrows together are one diagonal, even where the first alone would be a turn', async ({
    page,
  }) => {
    await begin(page, 'bug-hunt?diagonals=true');
    const client = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    const send = (type, code, ms) =>
      client.send('Input.dispatchKeyEvent', { type, code, key: code, timestamp: now + ms / 1000 });
    await send('keyDown', 'ArrowUp', 0);
    await send('keyUp', 'ArrowUp', 4);
    await send('keyDown', 'ArrowRight', 8);
    expect(await headings(page, 2)).toEqual(['up-right', 'up-right']);
    await send('keyDown', 'ArrowDown', 500);
    expect(await headings(page, 1)).toEqual(['down-right']);
    await press(page, 'z', 'Numpad7');
    expect(await headings(page, 2)).toEqual(['down-left', 'up-left']);
  });

  test('it pauses when it loses the focus', async ({ page }) => {
    await begin(page);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect((await state(page)).phase).toBe('paused');
  });

  test('it pauses when the device wakes', async ({ page }) => {
    await begin(page);
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 600_000;
    });
    await expect(button(page, 'Resume')).toBeVisible();
  });

  test('Esc leaves a paused game of Frogs', async ({ page }) => {
    await begin(page, 'frogs');
    await press(page, 'Escape', 'Escape');
    await expect(button(page, 'Continue Frogs')).toBeVisible();
  });
});

test.describe('Slither’s keys', () => {
  test('left and right are Spencer’s own until the switch on the ready screen, which is remembered', async ({
    page,
  }) => {
    await begin(page, 'slither');
    await press(page, 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
    expect(await headings(page, 3)).toEqual(['right', 'up', 'left']);
    await press(page, 'Alt');
    await button(page, 'Use screen directions').click();
    await expect(button(page, 'Use the snake’s view')).toBeVisible();
    await untilStored(page, 'save/slither', 'setting/relativeArrows/slither');
    await page.reload();
    await until(page, ({ phase }) => phase === 'paused');
    await press(page, 'x');
    await advance(page, COUNTDOWN_MS, 100);
    await press(page, 'ArrowUp', 'ArrowRight');
    expect(await headings(page, 2)).toEqual(['up', 'right']);
  });

  test('on the title, 1 is practice, 2 is Senior and Esc leaves', async ({ page }) => {
    await openGame(page, 'slither');
    await press(page, '1');
    await until(page, ({ lives }) => lives === null);
    await press(page, '2');
    await until(page, ({ lives, stepMs }) => lives === null && stepMs === 139.7);
    await press(page, 'Escape');
    await button(page, 'Play Slither').click();
    await until(page, ({ stepMs }) => stepMs === 139.7);
  });

  test('right Shift pauses, and Alt alone goes to the title with the game kept', async ({ page }) => {
    const { step } = await begin(page, 'slither');
    await press(page, 'Alt+x', 'ShiftLeft');
    expect((await state(page)).phase).toBe('playing');
    await press(page, 'ShiftRight');
    await expect(button(page, 'Resume')).toBeVisible();
    await press(page, 'ShiftRight', 'Alt');
    await expect(button(page, 'Continue')).toBeVisible();
    expect(await state(page)).toMatchObject({ phase: 'paused', step });
  });
});

test.describe('touch', () => {
  test.use(PHONE);

  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  /** The browser hands a finger's moves to the page with its own frames, so wait until the page has this one. */
  async function drag(page, touch, point) {
    await page.evaluate(() => {
      window.moved = new Promise((resolve) => addEventListener('pointermove', resolve, { once: true }));
    });
    await touch.move(point);
    await page.evaluate(() => window.moved.then(() => true));
  }

  test('a swipe turns the snake before the finger lifts, and one drag chains turns', async ({ page }) => {
    await begin(page);
    const touch = await finger(page);
    await touch.down([200, 400]);
    await drag(page, touch, [200, 380]);
    expect(await headings(page, 1)).toEqual(['up']);
    await drag(page, touch, [180, 378]);
    await drag(page, touch, [178, 400]);
    expect(await headings(page, 2)).toEqual(['left', 'down']);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  });

  test('a swipe on the ready bar starts the game, and follows the screen on a turned field', async ({
    page,
  }) => {
    expect((await openGame(page, 'oruga')).turned).toBe(true);
    const touch = await finger(page);
    const [x, y] = await centreOf(page.locator('.bar'));
    await touch.down([x, y]);
    await drag(page, touch, [x + 20, y]);
    expect(await headings(page, 1)).toEqual(['up']);
  });

  test('a slanting swipe is a diagonal, and the buttons then turn by 45°', async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await begin(page, 'bug-hunt?diagonals=true&jump=true');
    const touch = await finger(page);
    await touch.down([400, 200]);
    await drag(page, touch, [420, 220]);
    await touch.up();
    await button(page, 'Turn right').tap();
    expect(await headings(page, 2)).toEqual(['down-right', 'down']);
    await expect(button(page, 'Jump')).toBeVisible();
  });

  test('the turn buttons act on press, light up, and take two thumbs at once', async ({ page }) => {
    await begin(page);
    const [left, right] = [
      await centreOf(button(page, 'Turn left')),
      await centreOf(button(page, 'Turn right')),
    ];
    const touch = await finger(page);
    await touch.down(left);
    await touch.down(left, right);
    await expect(page.locator('.thumb-button.lit')).toHaveCount(2);
    expect(await headings(page, 2)).toEqual(['up', 'right']);
    await touch.up();
    await button(page, 'Turn right').tap();
    expect(await headings(page, 2)).toEqual(['down', 'down']);
  });

  test('steering while paused does nothing', async ({ page }) => {
    await begin(page);
    await button(page, 'Pause').tap();
    await button(page, 'Turn left').tap();
    const touch = await finger(page);
    await touch.down([200, 200]);
    await drag(page, touch, [200, 240]);
    await touch.up();
    expect((await state(page)).phase).toBe('paused');
    await button(page, 'Resume').click();
    await advance(page, COUNTDOWN_MS, 100);
    expect(await headings(page, 2)).toEqual(['right', 'right']);
  });

  test('a game that moves only when pressed has a forward button', async ({ page }) => {
    await openGame(page, 'bug-hunt?wait=-1');
    await button(page, 'Forward').tap();
    await button(page, 'Forward').tap();
    await advance(page, 2000, 100);
    expect((await state(page)).step).toBe(2);
  });

  test('it pauses when the screen turns', async ({ page }) => {
    await begin(page, 'oruga');
    await page.setViewportSize({ width: 844, height: 390 });
    await until(page, ({ phase, turned }) => phase === 'paused' && !turned);
  });
});
