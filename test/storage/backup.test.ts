import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { loadGame } from '../../src/games';
import { BACKED_UP } from '../../src/storage/backup-file';
import {
  aGame,
  aLevel,
  fillDisk,
  leaveUnfinished,
  newDevice,
  openTab,
  play,
  readDisk,
  writeDisk,
} from './tabs';

const fixture = (name) => readFileSync(`test/fixtures/stored/${name}`, 'utf8');
const BACKUP = fixture('backup-v1.json');
const restore = (tab, text = BACKUP) => tab.importBackup(tab.readBackup(text));

/** Kinds of record that came after the fixture, as they were first stored. */
const LATER_KINDS = {
  ...Object.fromEntries(
    JSON.parse(fixture('backup-v3.json')).kinds.flatMap(({ name, version, records }) =>
      records.map((data) => [
        `${name}/${BACKED_UP.find((kind) => kind.name === name).idOf(data)}`,
        { version, data },
      ]),
    ),
  ),
  'daily-targets/2026-12-25': { version: 1, data: { date: '2026-12-25', targets: [5, 15, 30] } },
  'level-best/journey/3': {
    version: 1,
    data: { game: 'journey', level: 3, stars: 2, score: 5, steps: 20, assist: false },
  },
  'restore/last': { version: 1, data: { isDone: false } },
  'deleted-pack/old': {
    version: 1,
    data: { stored: { id: 'old', name: 'Old', levels: ['gone'] }, deleted: 1798218000000 },
  },
};

describe('the first version of every stored format', () => {
  async function expectEverything(tab) {
    expect(tab.settings.value).toMatchObject({ theme: 'retro', options: { classic: { speed: 'fast' } } });
    expect(await tab.loadSave('classic')).toMatchObject({ id: 'unfinished', recording: { score: 2 } });
    expect(await tab.listScores()).toMatchObject([{ id: 'finished', name: 'Zoë', score: 5 }]);
    expect(await tab.loadReplay('finished')).toMatchObject({ inputs: '3a' });
    expect(await tab.bestScores()).toEqual({ classic: { game: 'classic', score: 5, assist: false } });
    expect(await tab.lifetimeOf('classic')).toMatchObject({ games: 1, eaten: 5 });
    expect(await tab.listMedals()).toMatchObject([{ id: 'basketful' }]);
    expect(await tab.listDailyResults()).toEqual([{ date: '2026-12-25', score: 5, zone: 60, assist: false }]);
    expect(await tab.listLevels()).toMatchObject([{ level: aLevel('Pond') }]);
    expect(await tab.listPacks()).toMatchObject([{ name: 'Mine' }]);
    expect(await tab.replacedLevels('slither')).toEqual([aLevel('Field')]);
    expect(await tab.listPresets('bug-hunt')).toMatchObject([{ name: 'Slow', options: { wait: 400 } }]);
    expect(tab.troubles).toEqual([]);
  }

  it('opens from the database', async () => {
    await writeDisk({ ...JSON.parse(fixture('database-v1.json')), ...LATER_KINDS });
    const tab = await openTab();
    await expectEverything(tab);
    expect(await tab.totalStars('journey')).toBe(2);
    await tab.restoreDeleted('old');
    expect(await tab.listPacks()).toContainEqual({ id: 'old', name: 'Old', levels: ['gone'] });
    await tab.restoreDeleted('gone');
    expect(await tab.loadLevel('gone')).toMatchObject({ level: aLevel('Gone') });
  });

  it('opens from a backup, and is backed up the same', async () => {
    const tab = await openTab();
    await restore(tab);
    await expectEverything(tab);
    const again = [...tab.readBackup((await tab.exportBackup()).text)];
    expect(new Map(again.filter(([, records]) => records.length > 0))).toEqual(tab.readBackup(BACKUP));
  });

  it('has a fixture for every kind of record', async () => {
    const kinds = Object.values(await openTab()).filter((exported) => exported.idOf);
    const keys = Object.keys({ ...JSON.parse(fixture('database-v1.json')), ...LATER_KINDS });
    expect(new Set(keys.map((key) => key.split('/')[0]))).toEqual(new Set(kinds.map(({ name }) => name)));
  });
});

describe('restoring', () => {
  it('adds what the preview said, keeps what was there, and twice is the same as once', async () => {
    const tab = await openTab();
    tab.updateSettings({ theme: 'mono' });
    await play(tab, ...Array.from({ length: 10 }, (_, index) => aGame(`a${index}`, Math.max(1, index))));
    await leaveUnfinished(tab, aGame('mine', 0, { playedMs: 9e9 }));
    await tab.saveLevel(aLevel('Pond', '###'), { id: 'pond', edited: 0 });
    await tab.savePreset('bug-hunt', 'Slow', { wait: 999 });
    const before = await readDisk();

    const preview = await tab.previewBackup(tab.readBackup(BACKUP));
    expect(preview).toMatchObject({
      added: { scores: 1, saves: 0, levels: 1, settings: 1 },
      outranked: 1,
      conflicts: [
        { id: 'save/classic', isRestored: false },
        { id: 'settings/looks', isRestored: false },
      ],
    });
    expect(await readDisk()).toEqual(before);
    expect(await restore(tab)).toEqual(preview);
    expect(tab.settings.value.theme).toBe('mono');
    expect((await tab.loadSave('classic')).id).toBe('mine');
    expect(await tab.listLevels()).toHaveLength(2);
    expect((await tab.listPresets('bug-hunt')).map(({ name }) => name)).toEqual(['Slow', 'Slow (2)']);
    expect(await tab.bestScores()).toEqual({ classic: { game: 'classic', score: 9, assist: false } });
    expect((await tab.lifetimeOf('classic')).games).toBe(11);

    const once = await readDisk();
    expect(new Set(Object.values((await restore(tab)).added))).toEqual(new Set([0]));
    expect(await readDisk()).toEqual(once);
  });

  it('after a fresh start brings back the saved game and the hat, and loses neither of the new ones', async () => {
    const tab = await openTab();
    tab.updateSettings({ outfit: { hat: 'crown' } });
    await leaveUnfinished(tab, aGame('long', 40, { playedMs: 90_000 }));
    const { text } = await tab.exportBackup();
    await tab.eraseEverything();
    tab.updateSettings({ outfit: { pattern: 'stripes' } });
    await leaveUnfinished(tab, aGame('short'));

    expect((await restore(tab, text)).conflicts).toMatchObject([{ id: 'save/classic', isRestored: true }]);
    expect(tab.settings.value.outfit).toEqual({ hat: 'crown', pattern: 'stripes' });
    expect((await tab.loadSave('classic')).id).toBe('long');
    expect((await restore(tab, text)).conflicts).toEqual([]);
    await play(tab, aGame('long', 41));
    expect((await tab.loadSave('classic')).id).toBe('short');
    expect((await restore(tab, text)).skipped).toMatchObject({ scores: 0, saves: 1 });
    expect(tab.troubles).toEqual([]);
  });

  it('follows each choice, and keeps the levels that make way', async () => {
    const tab = await openTab();
    tab.updateSettings({ theme: 'mono', options: { classic: { speed: 'slow' } } });
    await leaveUnfinished(tab, aGame('mine', 0, { playedMs: 0 }));
    await tab.changeReplacedLevels('slither', () => [aLevel('Own')]);
    const choices = { 'save/classic': false, 'settings/looks': true, 'replaced/slither': true };
    const { conflicts } = await tab.importBackup(tab.readBackup(BACKUP), choices);
    expect(Object.fromEntries(conflicts.map(({ id, isRestored }) => [id, isRestored]))).toEqual({
      ...choices,
      'options/classic': false,
    });
    expect(tab.settings.value).toMatchObject({ theme: 'retro', options: { classic: { speed: 'slow' } } });
    expect((await tab.loadSave('classic')).id).toBe('mine');
    expect(await tab.replacedLevels('slither')).toEqual([aLevel('Field')]);
    expect(await tab.listDeleted()).toMatchObject([{ stored: { level: aLevel('Own') } }]);
  });

  it('takes nothing from a group of settings that it calls not restored, and all of the others', async () => {
    const tab = await openTab();
    const options = { classic: { speed: 'fast' }, frogs: { frogs: 3 } };
    tab.updateSettings({
      theme: 'retro',
      daylight: 'night',
      options,
      outfit: { hat: 'cap', pattern: 'dots' },
    });
    const { text } = await tab.exportBackup();
    await tab.eraseEverything();
    tab.updateSettings({ theme: 'mono', options: { classic: {} }, outfit: { pattern: 'stripes' } });

    const { conflicts } = await restore(tab, text);
    expect(conflicts.map(({ id }) => id)).toEqual(['options/classic', 'settings/looks', 'outfit/pattern']);
    expect(tab.settings.value).toMatchObject({ theme: 'mono', daylight: 'system' });
    expect(tab.settings.value.options).toEqual({ ...options, classic: {} });
    expect(tab.settings.value.outfit).toEqual({ hat: 'cap', pattern: 'stripes' });

    await tab.importBackup(tab.readBackup(text), Object.fromEntries(conflicts.map(({ id }) => [id, true])));
    expect(tab.settings.value).toMatchObject({ theme: 'retro', daylight: 'night', options });
    expect(tab.settings.value.outfit).toEqual({ hat: 'cap', pattern: 'dots' });
  });

  it('takes the same game as far as either side has played it', async () => {
    const tab = await openTab();
    await leaveUnfinished(tab, aGame('unfinished', 0, { playedMs: 0 }));
    expect(await restore(tab)).toMatchObject({ added: { saves: 1 }, conflicts: [] });
    expect(await tab.listSaves()).toMatchObject([{ score: 2 }]);
  });

  it('never leaves a finished game to be scored again', async () => {
    const phone = await openTab();
    await restore(phone);
    await play(phone, aGame('unfinished', 8));
    await restore(phone);
    expect(await phone.listSaves()).toEqual([]);
    const later = (await phone.exportBackup()).text;

    newDevice();
    const tablet = await openTab();
    await restore(tablet);
    expect(await restore(tablet, later)).toMatchObject({ finishedSaves: 1 });
    expect(await tablet.listSaves()).toEqual([]);
  });

  it('tells how far it is, and does not ask the disk for each record', async () => {
    const tab = await openTab();
    const backup = tab.readBackup(BACKUP);
    const [game] = backup.get(tab.FINISHED);
    backup.set(
      tab.FINISHED,
      Array.from({ length: 2500 }, (_, index) => ({ ...game, id: `game${index}` })),
    );
    const [shares, asked] = [[], vi.spyOn(IDBObjectStore.prototype, 'get')];
    await tab.importBackup(backup, {}, (share) => shares.push(share.toFixed(1)));
    expect(shares).toEqual(['0.0', '0.4', '0.8']);
    expect(asked.mock.calls.length).toBeLessThan(20);
  });

  it('adds nothing if not all of it fits', async () => {
    const tab = await openTab();
    fillDisk(5);
    await expect(restore(tab)).rejects.toThrow('Nothing was added');
    expect(await readDisk()).toEqual({});
    expect(await tab.listScores()).toEqual([]);
  });
});

describe('a bad backup', () => {
  it.each([
    ['', 'empty'],
    [BACKUP.slice(0, 12), 'cut short'],
    [BACKUP.slice(0, 900), 'cut short'],
    ['Game,Score\n', 'not a Snake Garden backup'],
    ['{"name":"x"}', 'not a Snake Garden backup'],
    [fixture('replay-v1.json'), 'replay, not a backup'],
    [BACKUP.replace(/"version": ?1/, '"version":4'), 'newer version'],
    [BACKUP.replace('"medal"', '"trophy"'), 'altered or damaged'],
    [BACKUP.replace('"medal","version":1', '"medal","version":2'), 'newer version'],
    [BACKUP.replace('"date":"2026-12-25"', '"date":"25/12/2026"'), '"daily 1.date"'],
    [BACKUP.replace('"Zoë"', '7'), 'in its scores: "score 1.name"'],
  ])('is named for what it is (%#)', async (text, message) => {
    const tab = await openTab();
    expect(() => tab.readBackup(text)).toThrow(message);
  });

  it('is refused past 64 MiB', async () => {
    const tab = await openTab();
    expect(() => tab.readBackup(' '.repeat(64 * 2 ** 20 + 1))).toThrow('64 MiB');
  });

  it('gives a backup or a clear error, whatever value is changed', async () => {
    const tab = await openTab();
    const change = (place, value) => {
      let seen = 0;
      return JSON.stringify(JSON.parse(BACKUP), (_, old) => (seen++ === place ? value : old));
    };
    await fc.assert(
      fc.asyncProperty(fc.nat(220), fc.jsonValue({ maxDepth: 1 }), async (place, value) => {
        const outcome = await (async () => tab.previewBackup(tab.readBackup(change(place, value))))().catch(
          (error) => error,
        );
        if (outcome instanceof Error) expect(outcome.name).toBe('InputError');
      }),
      { numRuns: 500 },
    );
  });
});

it('erases everything, and a game open in another tab does not write itself back', async () => {
  const [tab, playing] = [await openTab(), await openTab()];
  await restore(tab);
  const onLost = vi.fn(() => claim.write(aGame('a')));
  const claim = await playing.claimSlot('classic', onLost);
  expect(await tab.eraseEverything()).toBe(true);
  await claim.write(aGame('a'));
  expect(Object.keys(await readDisk())).toEqual(['owner/classic']);
  expect(tab.settings.value.theme).toBe('garden');
  expect(onLost.mock.calls).toEqual([['erased']]);
});

it('names what a full disk has not taken, backs it up, and forgets it once it is stored', async () => {
  const tab = await openTab();
  const full = fillDisk();
  await (await tab.claimSlot('oruga', () => {})).release();
  expect(tab.unsaved.value).toEqual([]);
  await play(tab, aGame('a', 5));
  expect(tab.unsaved.value).toEqual(['scores']);
  await leaveUnfinished(tab, aGame('b'));
  await tab.saveLevel(aLevel('Pond'));
  expect(tab.unsaved.value).toEqual(['scores', 'saves', 'levels']);
  const backup = tab.readBackup((await tab.exportBackup()).text);
  for (const kind of [tab.SCORE, tab.REPLAY, tab.SAVE, tab.LEVEL]) expect(backup.get(kind)).toHaveLength(1);
  full.mockRestore();
  await tab.finishWrites();
  expect(tab.unsaved.value).toEqual([]);
});

it.each([
  ['Zoë', 'Zoë'],
  ['=1+1', "'=1+1"],
  ['@x', "'@x"],
  [' -2', "' -2"],
  ['a;+1', `"a;'+1"`],
  ['"A", B\nC', '"""A"", B\nC"'],
])('exports the name %j as text', async (name, cell) => {
  const tab = await openTab();
  await play(tab, aGame('a', 5, { name }));
  const [score] = await tab.listScores();
  expect(tab.scoresAsCsv([{ ...score, date: 0 }], [await loadGame('classic')]).split('\r\n')).toEqual([
    '\ufeffGame,Table,Rank,Score,Level,Name,Date,Chosen seed,Assist,Daily',
    `Classic,Standard,1,5,1,${cell},1970-01-01T00:00:00.000Z,no,no,`,
    '',
  ]);
});

const kindsIn = (backup) => JSON.parse(backup).kinds.filter(({ records }) => records.length > 0);

it('a backup of the second version opens whole', async () => {
  const text = fixture('backup-v2.json');
  const tab = await openTab();
  await restore(tab, text);
  expect(kindsIn((await tab.exportBackup()).text)).toEqual(kindsIn(text));
  expect(tab.settings.value).toMatchObject({ lessonSeen: true, musicVolume: 0.3 });
  expect(await tab.totalStars('journey')).toBe(3);
  expect(await tab.listScores()).toMatchObject([{ id: 'finished', name: 'Zoë', score: 5 }]);
});

it('a backup of the third version opens whole, and adds nothing the second time', async () => {
  const text = fixture('backup-v3.json');
  const tab = await openTab();
  await restore(tab, text);
  expect(kindsIn((await tab.exportBackup()).text)).toEqual(kindsIn(text));
  expect(await tab.listMatches('arena')).toMatchObject([{ recording: { people: [{ name: 'Zoë' }] } }]);
  expect(Object.values((await restore(tab, text)).added).filter(Boolean)).toEqual([]);
});

it('keeps the twenty latest matches of both sides, and says how many it left out', async () => {
  const file = JSON.parse(fixture('backup-v3.json'));
  const [match] = file.kinds.find(({ name }) => name === 'match').records;
  const on = (dates) =>
    JSON.stringify({
      ...file,
      kinds: [
        { name: 'match', version: 1, records: dates.map((date) => ({ ...match, id: `m${date}`, date })) },
      ],
    });
  const tab = await openTab();
  await restore(tab, on(Array.from({ length: 20 }, (_, index) => 10 + index)));
  expect(await restore(tab, on([1, 2, 29, 40]))).toMatchObject({
    added: { matches: 1 },
    skipped: { matches: 2 },
  });
  const dates = (await tab.listMatches('arena')).map(({ date }) => date);
  expect([dates.length, dates[0], dates.at(-1)]).toEqual([20, 40, 11]);
});
