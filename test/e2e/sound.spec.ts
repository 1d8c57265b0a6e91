import { readdirSync, readFileSync } from 'node:fs';
import { RECIPES } from '../../assets/sounds';
import { buildSprite } from '../../scripts/build/sound-sprite';
import { advance, expect, goOffline, holdFrames, openGame, takeSteps, test, until } from '../support/browser';

const { clips } = buildSprite(RECIPES);

/** Notes where in the sprite each sound starts, and each vibration. */
async function listen(page) {
  await holdFrames(page);
  await page.addInitScript(() => {
    window.started = [];
    window.vibrations = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (!this.loop) window.started.push(Math.round(times[1] * 1000));
      start.apply(this, times);
    };
    navigator.vibrate = (pattern) => window.vibrations.push(pattern);
  });
  return async () =>
    (await page.evaluate(() => window.started.splice(0))).map((start) =>
      Object.keys(clips).find((name) => clips[name].start === start),
    );
}

function audible(page) {
  return expect
    .poll(() => page.evaluate(() => `${window.Howler?.ctx.state} ${window.Howler?._howls[0].state()}`))
    .toBe('running loaded');
}

async function setOff(page, game) {
  await openGame(page, `${game}?seed=1`);
  await page.keyboard.press('ArrowRight');
  await until(page, ({ phase }) => phase === 'playing');
}

test('Oruga ticks, and buzzes and vibrates at a crash, offline', async ({ page, site }) => {
  await goOffline(page, site);
  const heard = await listen(page);
  await page.reload();
  await setOff(page, 'oruga');
  await audible(page);
  await takeSteps(page, 3);
  expect(await heard()).toEqual(['oruga-tick', 'oruga-tick', 'oruga-tick']);
  await takeSteps(page, 40);
  expect((await heard()).at(-1)).toBe('oruga-crash');
  expect((await page.evaluate(() => window.vibrations)).at(-1)).toHaveLength(3);
});

test('a puzzle bumps at the neck and at a wall, and rings each star in', async ({ page }) => {
  const KEYS = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' };
  const heard = await listen(page);
  const press = async (moves) => {
    for (const move of moves) {
      await page.keyboard.press(KEYS[move]);
      await advance(page, 240, 240);
    }
  };
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, 'journey?level=3');
  // Sound needs a key first, and L only describes the garden.
  await page.keyboard.press('l');
  await audible(page);
  for (const moves of ['d', 'lll']) {
    await press(moves);
    expect(
      (await heard()).filter((name) => name === 'bump'),
      moves,
    ).toHaveLength(1);
    await expect(page.locator('.ticker')).toHaveText('Blocked.');
  }

  for (let undone = 0; undone < 2; undone++) {
    await page.keyboard.press('z');
    await advance(page, 240, 240);
  }
  await press(/(?<=^3 )\w+/m.exec(readFileSync('assets/levels/journey-runs.txt', 'utf8'))[0]);
  let stars = 0;
  await expect
    .poll(async () => {
      stars += (await heard()).filter((name) => name === 'star').length;
      return stars;
    })
    .toBe(3);
});

test('sound that the system took away comes back at the next key, with no backlog', async ({ page }) => {
  const heard = await listen(page);
  await setOff(page, 'frogs');
  await audible(page);
  await page.evaluate(async () => {
    await window.Howler.ctx.suspend();
    window.Howler.ctx.resume = () => Promise.reject(new Error('Not allowed yet'));
  });
  await takeSteps(page, 3);
  await page.evaluate(() => delete window.Howler.ctx.resume);
  await page.keyboard.press('ArrowUp');
  await audible(page);
  await takeSteps(page, 1);
  expect(await heard()).toEqual(['drip']);
});

test('a browser without audio or vibration plays on in silence', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await holdFrames(page);
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete window.Audio;
    delete Navigator.prototype.vibrate;
  });
  await setOff(page, 'oruga');
  expect((await takeSteps(page, 40)).phase).toBe('over');
  expect(errors).toEqual([]);
});

test('the music comes in during play, offline, and stops at a pause', async ({ page, site }) => {
  await goOffline(page, site);
  await holdFrames(page);
  await page.reload();
  await setOff(page, 'bug-hunt');
  await audible(page);
  const parts = () =>
    page.evaluate(() => window.Howler._howls[1]?._sounds.filter((sound) => !sound._paused).length);
  await takeSteps(page, 6);
  await expect.poll(parts).toBe(3);
  await page.keyboard.press('p');
  await expect.poll(parts).toBe(0);
});

test('the encoded effects begin where the sprite says, and do not clip', async ({ page }) => {
  await page.goto('#/');
  const file = readdirSync('dist/assets').find((name) => name.endsWith('.mp3'));
  const decoded = await page.evaluate(
    async ([file, { start, ms }]) => {
      const bytes = await (await fetch(`assets/${file}`)).arrayBuffer();
      const samples = (await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes)).getChannelData(0);
      const clip = samples.subarray(start * 48, (start + ms) * 48);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      return { peak, onsetMs: clip.findIndex((sample) => Math.abs(sample) > 0.1) / 48 };
    },
    [file, clips['oruga-tick']],
  );
  expect(decoded.peak).toBeLessThan(1);
  expect(decoded.onsetMs).toBeGreaterThan(0);
  expect(decoded.onsetMs).toBeLessThan(15);
});
