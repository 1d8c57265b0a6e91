import { expect, test } from 'vitest';
import { shortName } from '../../src/engine/names';
import { restore } from '../../src/engine/playback';
import { packLevels, unpackLevels } from '../../src/formats/level-link';
import { writeJson } from '../../src/formats/levels/json';
import { readLevels } from '../../src/formats/levels/read';
import { readText, writeText } from '../../src/formats/levels/text';
import { readReplay, writeReplay } from '../../src/formats/replay-file';
import { game } from '../../src/games/classic/game';
import { RELEASES } from '../released/fixtures';
import { openTab, writeDisk } from '../storage/tabs';
import { start } from '../support/boards';

const LONG = 'W'.repeat(3000);
const CUT = `${'W'.repeat(79)}…`;
const level = { ...readText('.....\n..@..\n.....')[0], name: LONG, author: LONG };
const NAMES = { name: CUT, author: CUT };

test('a name of 80 characters stays, and no character is cut in half', () => {
  expect(shortName('W'.repeat(80))).toBe('W'.repeat(80));
  expect(shortName('🌼'.repeat(41))).toBe(`${'🌼'.repeat(39)}…`);
});

test.each([
  ['text', writeText([level], LONG), CUT],
  ['json', writeJson([level], LONG), CUT],
  ['nsnake', `name=${LONG}\nauthor=${LONG}\nstart\n#######\n#  @  #\n#     #\n#######\nend\n`, ''],
])('a %s file opens with its names cut, and says so', (format, text, pack) => {
  const file = readLevels(text);
  expect(file).toMatchObject({ format, name: pack, levels: [NAMES] });
  expect(JSON.stringify(file.warnings)).toContain('levelFile.nameCut');
});

test('so do a link and a replay, which still verifies', async () => {
  expect(await unpackLevels(await packLevels([level], LONG))).toMatchObject({ name: CUT, levels: [NAMES] });
  const saved = start(game, {}, { layouts: [level, level], pack: true }).save();
  const recording = readReplay(writeReplay({ ...saved, setup: { ...saved.setup, packName: LONG } }));
  expect(recording.setup).toMatchObject({ packName: CUT, layouts: [NAMES, NAMES] });
  expect(restore(game, recording).setup.packName).toBe(CUT);
});

/** Lengthens each name that a player can give. */
function lengthen(key, value) {
  if (key === 'levelNames') return value.map(() => LONG);
  const isNamed =
    value?.rows || value?.table || (value?.id && value.levels) || (value?.options && value.name);
  return isNamed ? { ...value, name: LONG } : value;
}

test.each(RELEASES)('a backup and a database of $name lose no record to a long name', async (release) => {
  const tab = await openTab();
  const [usual, long] = [undefined, lengthen].map((change) =>
    [...tab.readBackup(JSON.stringify(release.fixture('backup.json'), change))].filter(
      ([{ name }]) => name !== 'preset',
    ),
  );
  expect(long.map(([, records]) => records.length)).toEqual(usual.map(([, records]) => records.length));
  const all = JSON.stringify([
    ...tab.readBackup(JSON.stringify(release.fixture('backup.json'), lengthen)).values(),
  ]);
  expect([all.includes(CUT), all.includes('W'.repeat(80))]).toEqual([true, false]);

  await writeDisk(
    JSON.parse(JSON.stringify(release.database.records, lengthen), (key, value) =>
      key.startsWith('preset/') ? undefined : value,
    ),
  );
  const levels = await tab.listLevels();
  expect(levels.map(({ level }) => level.name)).toEqual(release.recordsOf('level').map(() => CUT));
  expect((await tab.listScores()).map(({ name }) => name)).toEqual(release.recordsOf('score').map(() => CUT));
  expect(tab.troubles).toEqual([]);
});
