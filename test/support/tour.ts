import { readFileSync } from 'node:fs';
import { packLevels } from '../../src/formats/level-link';
import { readText } from '../../src/formats/levels/text';
import { advance, expect, openGame, takeSteps, until } from './browser';
import { fromMenu, textFile } from './editor';
import { button, inLineUp, playToTheEnd, pressBehind } from './playing';

const CHALLENGES = JSON.parse(readFileSync('test/fixtures/stored/challenge-links-v1.json', 'utf8'));

const unfold = (page) =>
  page.locator('details').evaluateAll((groups) => groups.map((group) => group.setAttribute('open', '')));

const stopper = (page, look) => async (name, landmark) => {
  await expect(landmark.first()).toBeVisible();
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await look(name);
};

/** Goes through every screen and dialog but those of `tourFiles`, and calls `look` at each. It needs `holdFrames`. */
export async function tour(page, look) {
  const at = stopper(page, look);
  for (const game of ['serpentine', 'slither', 'bug-hunt?jump=true']) {
    await openGame(page, game);
    await at(`${game} ready`, button(page, 'Start'));
  }
  await button(page, 'How to play').click();
  await at('rules', page.getByRole('dialog'));
  await button(page, 'Close').click();
  await button(page, 'Options').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await unfold(page);
  await at('options', page.getByRole('dialog'));

  for (const [game, name] of [
    ['classic', 'Modes'],
    ['oruga', 'Gardens'],
  ]) {
    await openGame(page, game);
    await button(page, name).click();
    await at(name, page.getByRole('dialog'));
  }

  await openGame(page, 'frogs');
  await page.keyboard.press('ArrowUp');
  await takeSteps(page);
  await at('playing', button(page, 'Pause'));
  await page.keyboard.press('p');
  await at('paused', button(page, 'Resume'));
  await button(page, 'More').click();
  await at('more', page.getByRole('dialog'));
  await button(page, 'Close').click();
  await button(page, 'New game').click();
  await at('question', page.getByRole('dialog'));
  await button(page, 'Start new game').click();
  await until(page, ({ phase }) => phase === 'ready');
  await playToTheEnd(page, () => page.keyboard.press('ArrowUp'));
  await at('game over', page.getByRole('textbox', { name: 'Your name' }));
  await pressBehind(page, 'Scores');
  await at('scores', page.locator('.score-list'));
  await page.getByRole('button', { name: /^Watch the replay/ }).click();
  await at('replay', page.locator('canvas'));

  await openGame(page, 'arena?players=2&rivals=0&rounds=1&seed=1');
  await at('lobby', button(page, 'Start'));
  for (const [name, opener] of [
    ['person', /^Player 1/],
    ['maps', /^Map$/],
  ]) {
    await inLineUp(page, async () => {
      if (name === 'person') await at('line-up', page.locator('.line-up'));
      await page.getByRole('button', { name: opener }).click();
      await at(name, page.getByRole('dialog'));
      await button(page, 'Close').click();
    });
  }
  await playToTheEnd(page, async () => {
    await page.keyboard.press('ArrowRight');
    await advance(page, 2800, 700);
  });
  await at('podium', button(page, 'Rematch'));

  await page.goto('#/journey');
  await at('map', page.locator('.map-garden'));
  await page.locator('.map-garden').nth(2).click();
  await at('garden', page.getByRole('dialog'));
  await openGame(page, 'journey?level=3');
  await at('puzzle', button(page, 'Undo'));
  for (const way of 'Up Up Left Left Down Down Right Down Right Right Up Left Up Up Up Up'.split(' ')) {
    await page.keyboard.press(`Arrow${way}`);
    await advance(page, 20);
  }
  await at('garden cleared', button(page, 'Next garden'));

  for (const [address, landmark] of [
    ['#/watch/oruga', page.getByText('The autopilot steers')],
    ['#/', page.getByText(/best/i)],
    ['#/daily', page.locator('.tally')],
    ['#/puzzle', button(page, 'Undo')],
    ['#/wardrobe', page.locator('.garment img')],
    ['#/gentle', button(page, 'Start')],
    ['#/lesson', button(page, 'Skip the lesson')],
    ['#/about', page.getByText('The originals')],
    ['#/nowhere', page.getByRole('alert')],
  ]) {
    await page.goto(address);
    await at(address, landmark);
  }
  // The tests' site names no relay, so this room meets nobody.
  await page.goto('#/room');
  await at('play together', button(page, 'Invite'));
  await button(page, 'Invite').click();
  await at('room', page.locator('.qr-code path[d]'));
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Text' }).check();
  await unfold(page);
  await at('settings', page.locator('canvas'));
  await button(page, 'Add a key for Jump').click();
  await at('key catcher', page.getByRole('dialog'));
}

const LAWN = ['..........', '..@.......', '......##..', ...Array(6).fill('..........')].join('\n');
const LEVELS = `name: A\n${LAWN}\n\nname: B\n${LAWN.replace('.##', '###')}\n`;

/** The same, for the screens that make, keep and open files: the editor, the library, links and backups. */
export async function tourFiles(page, look) {
  const at = stopper(page, look);
  const dialog = page.getByRole('dialog');
  const inDialog = async (name, landmark = dialog) => {
    await at(name, landmark);
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  };

  await page.goto('#/editor');
  await at('editor', button(page, 'Try it'));
  for (const tool of ['Start', 'Warp', 'Piece']) {
    await button(page, tool).click();
    await at(`${tool} tool`, button(page, 'Try it'));
  }
  if (await button(page, 'More').isVisible()) {
    await button(page, 'More').click();
    await inDialog('editor menu');
  }
  for (const name of ['Size and edges', 'New', 'Export', 'Can it be won?']) {
    await fromMenu(page, name);
    await inDialog(name);
  }
  await button(page, 'Looks good').click();
  await inDialog('checks');

  await page.goto('#/editor/library');
  await button(page, 'Import').click();
  await page.locator('input[type=file]').setInputFiles(textFile('C.txt', `edges: soft\n${LAWN}`));
  await at('import refused', page.getByText('Nothing was changed'));
  await page.locator('input[type=file]').setInputFiles(textFile('C.txt', LEVELS));
  await inDialog('imported', page.getByText('added to your library'));
  await page.getByRole('button', { name: 'C 2 levels' }).click();
  await inDialog('pack');
  await button(page, 'More for A').click();
  await at('level menu', dialog);
  await button(page, 'Delete').click();
  await page.getByText('Recently deleted (1)').waitFor();
  await page.reload();
  await page.getByText('Recently deleted (1)').click();
  await at('library', button(page, 'Restore A'));

  await page.goto(`#/level/${await packLevels(readText(LEVELS).slice(1))}`);
  await at('shared level', button(page, 'Open in the editor'));
  await page.goto(CHALLENGES.level.slice(CHALLENGES.level.indexOf('#')));
  await at('level challenge', button(page, 'Keep it'));
  await page.goto(CHALLENGES.reply.slice(CHALLENGES.reply.indexOf('#')));
  await at('challenge', page.locator('.challenge'));
  await button(page, 'Accept challenge').click();
  await until(page, ({ phase }) => phase === 'ready');
  await playToTheEnd(page, () => page.keyboard.press('Space'));
  await at('race result', page.locator('.friend-tally'));
  await button(page, 'Send back').click();
  await inDialog('share', page.locator('.qr-code'));
  await page.goto('#/friends');
  await at('friends', page.locator('.run-row'));
  await page.goto('#/open');
  await at('open a link', button(page, 'Open'));

  await page.goto('#/settings');
  await page.locator('input[type=file]').setInputFiles('test/fixtures/stored/backup-v1.json');
  await inDialog('restore');
  await button(page, 'Erase everything').click();
  await inDialog('erase');
}
