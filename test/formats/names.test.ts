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
import { openTab, readDisk, writeDisk } from '../storage/tabs';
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

test.each(RELEASES)(
  'a backup of $name with long names is restored with them cut',
  async ({ fixture, recordsOf }) => {
    const tab = await openTab();
    await tab.importBackup(tab.readBackup(JSON.stringify(fixture('backup.json'), lengthen)));
    const stored = JSON.stringify(await readDisk());
    expect([stored.includes(CUT), stored.includes('W'.repeat(80))]).toEqual([true, false]);
    expect(await tab.listLevels()).toHaveLength(recordsOf('level').length);
    expect(await tab.listPresets('bug-hunt')).not.toEqual([]);
  },
);

test.each(RELEASES)(
  'a database of $name with long names loses no record',
  async ({ database, recordsOf }) => {
    const records = Object.entries(database.records).filter(([key]) => !key.startsWith('preset/'));
    await writeDisk(JSON.parse(JSON.stringify(Object.fromEntries(records), lengthen)));
    const tab = await openTab();
    expect((await tab.listLevels()).map(({ level }) => level.name)).toEqual(
      recordsOf('level').map(() => CUT),
    );
    expect((await tab.listScores()).map(({ name }) => name)).toEqual(recordsOf('score').map(() => CUT));
    expect(tab.troubles).toEqual([]);
  },
);
