import { expect, test } from 'vitest';
import { allEdges } from '../../src/engine/field';
import { parseSetup } from '../../src/engine/parse-setup';
import { restore } from '../../src/engine/playback';
import { isFinished, sceneOf } from '../../src/engine/scene';
import { readReplay, writeReplay } from '../../src/formats/replay-file';
import { game as bugHunt } from '../../src/games/bug-hunt/game';
import { game as classic } from '../../src/games/classic/game';
import { game as slither } from '../../src/games/slither/game';
import { formError } from '../../src/i18n/game-words';
import { t } from '../../src/i18n/translate';
import { scoreTable } from '../../src/play/score-table';
import { emptyLevel } from '../support/autopilot';
import { start } from '../support/boards';

const orchards = slither.builtInLevels().slice(0, 3);
const lawns = [emptyLevel(17, 15), emptyLevel(8, 8), emptyLevel(12, 9)];

async function playOut(run) {
  const pilot = run.game.createPilot(run.setup.options);
  const cleared = [];
  while (!isFinished(run.world) && run.world.level < 4) {
    for (const { type, level } of run.step(pilot(sceneOf(run.world))))
      if (type === 'round-end') cleared.push(level);
  }
  return cleared;
}

test.each([
  ['Slither', slither, orchards],
  ['Classic', classic, lawns],
])('a pack in %s goes level by level to a win, which its replay keeps', async (_, game, layouts) => {
  const run = start(game, {}, { layouts, pack: true });
  expect(await playOut(run)).toEqual([1, 2]);
  expect(run.world).toMatchObject({ phase: 'won', level: 3 });
  expect(t(run.world.ending)).toBe('You cleared all 3 levels!');
  const file = writeReplay(run.save());
  expect(restore(game, readReplay(file)).world.phase).toBe('won');
  expect(() => readReplay(file.replace(/,\s*"pack":\s*true/, ''))).toThrow('altered');
});

test('levels that stand in for Slither’s own lead on to the built-in ones, in another score table', async () => {
  const run = start(slither, {}, { layouts: orchards });
  expect(await playOut(run)).toEqual([1, 2, 3]);
  const pack = start(slither, {}, { layouts: orchards, pack: true });
  expect(scoreTable(slither, pack.setup, false).key).toBe(
    `${scoreTable(slither, run.setup, false).key}&@pack`,
  );
});

test('a pack has no level past its last, and one level in Classic is no pack', () => {
  expect(() => start(slither, {}, { layouts: orchards, pack: true, level: 4 })).toThrow('from 1 to 3');
  expect(start(classic, {}, { layouts: [lawns[0]], pack: true }).setup).not.toHaveProperty('pack');
});

test('a level played by itself keeps its number, and its scores', () => {
  const [first, second] = [1, 2].map((level) =>
    start(classic, {}, { layouts: [{ ...lawns[1], number: 2 }], level }),
  );
  expect(second.world).toMatchObject({ level: 2, field: { width: 8 } });
  expect(scoreTable(classic, second.setup, false)).toEqual(scoreTable(classic, first.setup, false));
});

test('Slither says what it would not play as drawn', () => {
  const changes = (level) => slither.layouts.changes(level).map(({ code }) => code.split('.').at(-1));
  expect(slither.builtInLevels().flatMap(changes)).toEqual([]);
  expect(changes({ ...orchards[0], start: [5, 5] })).toEqual(['start']);
  expect(changes({ ...orchards[0], heading: 'left' })).toEqual(['start']);
  expect(changes(emptyLevel(40, 40, { edges: allEdges('wrap') }))).toEqual(['start', 'border', 'edges']);
});

test.each([
  [{ size: 9, maxSize: 9 }, 'Starting length must be from 1 to 8 while Winning length is 9, not 9.'],
  [{ wait: 5 }, 'Step time must be from 30 to 5000, or negative for one step a press, not 5.'],
  [{ obstacles: 'x' }, 'Rocks must be a whole number from 0 to 1280, not "x".'],
])('on the form, an error names the fields by their labels: %o', (options, words) => {
  expect.assertions(1);
  try {
    parseSetup(bugHunt, { seed: 1, options });
  } catch (error) {
    expect(formError(bugHunt, error)).toBe(words);
  }
});
