import { expect, test } from 'vitest';
import { readText } from '../../src/formats/levels/text';
import { loadGame } from '../../src/games';
import { tableLabel } from '../../src/i18n/game-words';
import { scoreTable } from '../../src/play/score-table';
import { start } from '../support/boards';

const [classic, slither] = await Promise.all(['classic', 'slither'].map(loadGame));
function tableOf(game, options, setup, assist = false) {
  const table = scoreTable(game, start(game, options, setup).setup, assist);
  return table && { key: table.key, label: tableLabel(game, table.key, table.levelNames) };
}

// These keys are in players' stored scores.
test('each set of options has its own table', () => {
  expect(tableOf(classic, { size: 'normal' })).toEqual({ key: '', label: 'Standard' });
  expect(tableOf(classic, { speed: 'fast', flowers: true })).toEqual({
    key: '@rules=2&flowers=true&speed=fast',
    label: 'Speed: Fast · Flowers · Rules 2',
  });
  expect(tableOf(classic, {}, {}, true)).toEqual({ key: '@assist', label: 'Half speed' });
});

test('practice and a late start enter no table', () => {
  expect(tableOf(slither, { practice: true })).toBeNull();
  expect(tableOf(slither, {}, { level: 2 })).toBeNull();
});

test('a level of the player’s own keeps its table when renamed, and gets another when redrawn', () => {
  const [yard, renamed, redrawn] = [
    'name: Yard\n..@.\n....',
    'name: Court\n..@.\n....',
    'name: Yard\n..@.\n#...',
  ].map((text) => tableOf(classic, {}, { layouts: readText(text) }));
  expect(yard).toEqual({ key: '@levels=1oq1qx6', label: 'Yard' });
  expect(renamed.key).toBe(yard.key);
  expect(redrawn.key).not.toBe(yard.key);
});
