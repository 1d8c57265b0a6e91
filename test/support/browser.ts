import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { startHost } from './static-host';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** Play on the home screen then goes straight to the game. Nothing is written to the database. */
function skipLesson(context) {
  return context.addInitScript(() => {
    try {
      sessionStorage.setItem('snake-garden-lesson', 'seen');
    } catch {
      // A blank page has no storage.
    }
  });
}

/** Each test has its own host for the built site, so `page.goto('#/play/classic')` works and `site.stop()` cuts it off. */
export const test = base.extend({
  folder: ['/', { option: true }],
  site: async ({ folder }, use) => {
    const site = await startHost({ folder });
    await use(site);
    await site.stop();
  },
  isNewcomer: [false, { option: true }],
  context: async ({ context, isNewcomer }, use) => {
    if (!isNewcomer) await skipLesson(context);
    await use(context);
  },
  baseURL: ({ site }, use) => use(site.url),
});

/** `view` belongs to the window, not to the game. */
export const withoutView = (state) => state && { ...state, view: undefined };

export const state = (page) => page.evaluate(() => window.snakeGarden?.state() ?? null).then(withoutView);

/** Waits until the state passes the check, and returns it. */
export async function until(page, check, timeout = 60_000) {
  let seen = null;
  const passes = async () => {
    seen = await state(page);
    return (seen !== null && Boolean(check(seen))) || JSON.stringify(seen && { ...seen, rows: undefined });
  };
  await expect.poll(passes, { timeout, intervals: [25], message: `waiting for ${check}` }).toBe(true);
  return seen;
}

export async function openGame(page, address) {
  await page.goto(`#/play/${address}`);
  return until(page, ({ phase }) => phase === 'ready');
}

/** Visits the home screen, waits until everything is cached, and stops the host. */
export async function goOffline(page, site) {
  await page.goto('#/');
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
  await site.stop();
  await page.reload();
}

/**
 * Call before the first `goto`. It gives the page frames only when `advance` asks, so that a test can press keys
 * between two steps however slow the machine is. Timers, storage and the date run as usual.
 */
export async function holdFrames(page) {
  await page.addInitScript(() => {
    let now = 1000;
    let nextId = 1;
    let waiting = new Map();
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => {
      waiting.set(nextId, callback);
      return nextId++;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.giveFrame = (ms) => {
      now += ms;
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
    };
    // A new game takes keys at once, but frames only when its picture has been made.
    window.fieldDrawn = () =>
      new Promise((resolve) => {
        const check = () => {
          if (document.querySelector('.field-holder[aria-busy=true]')) return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(check);
        observer.observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
        check();
      });
  });
}

/** With `holdFrames`: lets that many ms of game time pass. */
export function advance(page, ms, frameMs = 20) {
  return page.evaluate(
    async ([ms, frameMs]) => {
      await window.fieldDrawn();
      for (let passed = 0; passed < ms; passed += frameMs) window.giveFrame(frameMs);
    },
    [ms, frameMs],
  );
}

/** With `holdFrames`: gives frames until that many more steps are taken or play stops, and returns the state. */
export function takeSteps(page, count = 1) {
  return page
    .evaluate(async (count) => {
      await window.fieldDrawn();
      const goal = window.snakeGarden.state().step + count;
      for (let frames = 0; frames < 1000 + 10 * count; frames++) {
        const now = window.snakeGarden.state();
        if (now.step >= goal || now.phase !== 'playing') return now;
        window.giveFrame(Math.max(20, now.stepMs / 2));
      }
      throw new Error(
        `The game is in play, but stands at step ${window.snakeGarden.state().step} of ${goal}.`,
      );
    }, count)
    .then(withoutView);
}

/** A finger on a touch screen: real touch events, one call for each part of a gesture. */
export async function finger(page) {
  const client = await page.context().newCDPSession(page);
  const send = (type, points) =>
    client.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
  };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds wrong with the page, a line each. */
export async function accessibilityFaults(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
}
