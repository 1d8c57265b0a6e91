// The main journey in the engines that Playwright's tests do not cover. Run it with `npm run test:engines`.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { shippedRun } from '../../../src/games/journey/shipped-runs';
import { isIsolated, NOT_ISOLATED } from '../../support/rooms';
import { startHost } from '../../support/static-host';
import { firefox, waitFor, webkit } from './drivers';
import { playAgainstChromium } from './room';

const FIRST_PUZZLE = 3;
const KEYS = { up: 'w', left: 'a', down: 's', right: 'd' };

async function journey(name, browser, site) {
  const until = (code) => waitFor(code, () => browser.evaluate(code));
  const click = (selector) => waitFor(selector, () => browser.click(selector).then(() => true));

  await browser.open(site.url);
  await until(`navigator.serviceWorker.controller?.state === 'activated'`);
  await site.stop();
  await browser.reload();

  await click('[aria-label="Play Classic"]');
  await until(`document.querySelector('.lesson') !== null`);
  // This seed has an apple on the way to the wall.
  await browser.evaluate(`location.hash = '#/play/classic?seed=132'`);
  await until(`snakeGarden.state()?.seed === 132 && document.querySelector('canvas') !== null`);
  await browser.type('w');
  await until(`snakeGarden.state().phase === 'over'`);
  const { score, snakes } = await browser.evaluate('snakeGarden.state()');
  assert.equal(snakes[0].heading, 'up');
  await click('[placeholder="Your name"]');
  await browser.type('quill');
  mkdirSync('test-results', { recursive: true });
  writeFileSync(`test-results/${name}.png`, await browser.screenshot(), 'base64');
  await browser.evaluate(`location.hash = '#/scores/classic'`);
  await until(`document.body.innerText.includes('quill')`);

  await browser.reload();
  const row = await until(
    `[...document.querySelectorAll('li')].find((row) => row.innerText.includes('quill'))?.innerText`,
  );
  assert.match(row, new RegExp(`\\b${score}\\b`));

  // Left to itself, the person's snake runs into the border, and the rival takes the round and the match.
  await browser.evaluate(`location.hash = '#/play/arena?seed=1&rivals=1&rounds=1&skill=hard'`);
  await until(`snakeGarden.state()?.game === 'arena'`);
  await browser.type(' ');
  await until(`snakeGarden.state().phase === 'over'`);
  assert.deepEqual(await browser.evaluate('snakeGarden.state().players.map(({ score }) => score)'), [0, 1]);

  await browser.evaluate(`location.hash = '#/play/journey?level=${FIRST_PUZZLE}'`);
  await until(`snakeGarden.state()?.game === 'journey'`);
  for (const [taken, way] of shippedRun(FIRST_PUZZLE).entries()) {
    await browser.type(KEYS[way]);
    await until(`snakeGarden.state().step === ${taken + 1}`);
  }
  await until(`snakeGarden.state().phase === 'won' && snakeGarden.state().stars === 3`);
}

for (const launch of [webkit, firefox]) {
  const browser = await launch();
  const site = await startHost({ folder: '/snake/' });
  try {
    await journey(launch.name, browser, site);
    console.log(
      `${launch.name}: loaded, went offline, played, died, reloaded, found the score, and played an Arena round and a Journey garden.`,
    );
    if (launch === firefox) {
      if (isIsolated) await playAgainstChromium(browser);
      console.log(isIsolated ? 'firefox: played a live match against Chromium.' : NOT_ISOLATED);
    }
  } catch (error) {
    console.error(`${launch.name} shows:`, await browser.evaluate('document.body.innerText').catch(String));
    throw error;
  } finally {
    await site.stop();
    await browser.close();
  }
}
