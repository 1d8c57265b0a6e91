import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { expect, openGame, until } from './browser';

/** The page's records whose keys begin so, read from IndexedDB itself. The app must have opened it first. */
export function stored(page, prefix = '') {
  return page.evaluate(async (prefix) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('snake-garden'));
    const records = database.transaction('records').objectStore('records');
    const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(result));
    database.close();
    return Object.fromEntries(
      keys.map((key, at) => [key, values[at]]).filter(([key]) => key.startsWith(prefix)),
    );
  }, prefix);
}

export const countStored = async (page, prefix) => Object.keys(await stored(page, prefix)).length;

/** A reload cuts off a write that has only been asked for, so a test waits for what it will count on. */
export const untilStored = (page, ...keys) =>
  expect.poll(async () => Object.keys(await stored(page))).toEqual(expect.arrayContaining(keys));

/** Writes records before the app starts, from a page of the same site that runs none of it. */
export async function store(page, records, version = 1) {
  await page.goto('manifest.webmanifest');
  await page.evaluate(
    async ([records, version]) => {
      const request = indexedDB.open('snake-garden', version);
      request.onupgradeneeded = ({ oldVersion }) => oldVersion || request.result.createObjectStore('records');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction('records', 'readwrite');
      for (const [key, value] of Object.entries(records)) transaction.objectStore('records').put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    [records, version],
  );
}

/** A browser with a profile on disk. Playwright's usual ones are incognito, and cannot install. */
export function openProfile(folder, baseURL, preferences = {}) {
  mkdirSync(join(folder, 'Default'), { recursive: true });
  writeFileSync(join(folder, 'Default/Preferences'), JSON.stringify(preferences));
  return chromium.launchPersistentContext(folder, { ...launchOptions([], { isFull: true }), baseURL });
}

/** That seed puts an apple on the way to the wall, since a 0 enters no table. */
export async function playAndDie(page) {
  await openGame(page, 'classic?size=small&speed=fast&seed=68');
  await page.keyboard.press('ArrowUp');
  await until(page, ({ phase }) => phase === 'over');
  await expect(page.locator('.result').getByText(/No\. \d/)).toBeVisible();
}

/** A game that goes on for ever without steering. */
export async function startEndlessGame(page) {
  await openGame(page, 'bug-hunt?grow=0&wait=100');
  await page.keyboard.press('ArrowRight');
  return until(page, ({ step }) => step >= 3);
}
