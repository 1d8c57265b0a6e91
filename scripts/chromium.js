import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The browser named by `CHROMIUM_PATH`, one on `PATH`, or Playwright's own download; undefined if there is none. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return [process.env.CHROMIUM_PATH].find(existsSync);
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(existsSync);
}

/** Playwright's launch options for a browser that keeps off the network. */
export function launchOptions(extraArgs = []) {
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ];
  return { executablePath: findChromium(), args: [...quiet, '--enable-unsafe-swiftshader', ...extraArgs] };
}
