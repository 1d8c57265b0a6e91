import { describe, expect, it, vi } from 'vitest';
import { aGame, leaveUnfinished, openTab, play, readDisk, writeDisk } from './tabs';

describe('a saved game', () => {
  it('is there after a reload', async () => {
    await leaveUnfinished(await openTab(), aGame('a', 4));
    const tab = await openTab();
    expect(await tab.listSaves()).toEqual([
      { slot: 'classic', game: 'classic', score: 4, level: 1, daily: null, hasOwnLevels: false },
    ]);
    expect((await tab.loadSave('classic')).recording).toEqual(aGame('a', 4).recording);
  });

  it('asks the disk for each record once when it is written', async () => {
    const claim = await (await openTab()).claimSlot('classic', () => {});
    await claim.write(aGame('a', 1));
    const get = vi.spyOn(IDBObjectStore.prototype, 'get');
    await claim.write(aGame('a', 2));
    expect(get.mock.calls.flat().sort()).toEqual(['finished/a', 'owner/classic', 'save/classic']);
  });

  it('is scored once, and a late write does not bring it back', async () => {
    const tab = await openTab();
    const claim = await tab.claimSlot('classic', () => {});
    const game = aGame('a', 4);
    await Promise.all([claim.write(game), claim.finish(game), claim.finish(game), claim.write(game)]);
    expect(await tab.listSaves()).toEqual([]);
    expect(await tab.listScores()).toHaveLength(1);
    expect(await tab.lifetimeOf('classic')).toMatchObject({ games: 1, eaten: 4, steps: 10, playedMs: 1350 });
  });

  it('passes to the tab that claims last, with the first tab’s latest state', async () => {
    const [first, second] = [await openTab(), await openTab()];
    vi.stubGlobal('navigator', { locks: fakeLocks() });
    const onLost = vi.fn(() => claim.write(aGame('a', 9)));
    const claim = await first.claimSlot('classic', onLost);
    await claim.write(aGame('a', 1));
    await second.claimSlot('classic', () => {});
    expect((await second.loadSave('classic')).recording.score).toBe(9);
    expect(onLost).toHaveBeenCalledOnce();
    vi.stubGlobal('navigator', {});
  });

  it('cannot be overwritten or scored by a tab that slept through losing it', async () => {
    const [sleeper, other] = [await openTab(), await openTab()];
    const onLost = vi.fn();
    const stale = await sleeper.claimSlot('classic', onLost);
    sleeper.freeze();
    await leaveUnfinished(other, aGame('a', 5));
    await Promise.all([stale.write(aGame('a', 1)), stale.finish(aGame('a', 1))]);
    expect((await other.loadSave('classic')).recording.score).toBe(5);
    expect(await other.listScores()).toEqual([]);
    expect(onLost).toHaveBeenCalledOnce();
  });

  it('has one owner when two tabs claim at the same moment', async () => {
    const tabs = [await openTab(), await openTab()];
    const claims = await Promise.all(tabs.map((tab) => tab.claimSlot('classic', () => {})));
    await Promise.all(claims.map((claim, index) => claim.finish(aGame(`game-${index}`, 1))));
    expect(await tabs[0].listScores()).toHaveLength(1);
  });

  it('can be set aside', async () => {
    const tab = await openTab();
    await leaveUnfinished(tab, aGame('a'));
    await tab.quarantineSave('classic');
    expect(await tab.loadSave('classic')).toBeNull();
    expect(Object.keys(await readDisk())).toContainEqual(expect.stringMatching(/^aside\/save\/classic\//));
    expect(tab.troubles).toEqual([expect.stringContaining('saved game')]);
  });
});

/** Node has no Web Locks. */
function fakeLocks() {
  const queues = new Map();
  return {
    request(name, use) {
      queues.set(name, (queues.get(name) ?? Promise.resolve()).then(use));
      return queues.get(name);
    },
  };
}

describe('scores', () => {
  it('keep ten to a table, with the replays of just those', async () => {
    const tab = await openTab();
    await play(tab, ...Array.from({ length: 10 }, (_, index) => aGame(`a${index}`, index + 1)));
    const fast = { table: { key: 'fast', levelNames: [] } };
    expect(
      await play(tab, aGame('b', 1), aGame('c', 10), aGame('d', 2, fast), aGame('e', 99, { table: null })),
    ).toEqual([
      { scoreId: null, rank: null, previousBest: 10 },
      { scoreId: 'c', rank: 2, previousBest: 10 },
      { scoreId: 'd', rank: 1, previousBest: null },
      { scoreId: null, rank: null, previousBest: null },
    ]);
    expect(await tab.listScores('classic')).toHaveLength(11);
    expect(await tab.listScores('oruga')).toEqual([]);
    expect(await tab.loadReplay('a0')).toBeNull();
    expect(await tab.loadReplay('c')).toEqual(aGame('c', 10).recording);
    expect(await tab.bestScores()).toEqual({ classic: { game: 'classic', score: 10, assist: false } });
    await tab.renameScore('d', 'Bo');
    expect(await tab.bestOf('classic', 'fast')).toMatchObject({ score: 2, name: 'Bo' });
  });

  it('give each day its best, and each game its last thirty', async () => {
    const tab = await openTab();
    const on = (daily) => ({ marks: { seeded: false, assist: false, daily } });
    await play(
      tab,
      aGame('x', 0, on('2026-01-01')),
      aGame('y', 5, on('2026-01-02')),
      aGame('z', 3, on('2026-01-02')),
    );
    expect(await tab.listDailyResults()).toMatchObject([
      { date: '2026-01-01', score: 0 },
      { date: '2026-01-02', score: 5 },
    ]);
    expect(await tab.listDailyResults('2026-01-02')).toMatchObject([{ date: '2026-01-02', score: 5 }]);
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => ++now);
    await play(
      tab,
      ...Array.from({ length: 30 }, (_, index) => aGame(`a${index}`, index, { won: index < 2 })),
    );
    const { games, wins, recent } = await tab.lifetimeOf('classic');
    expect([games, wins]).toEqual([33, 2]);
    expect(recent.map(({ score }) => score)).toEqual([...Array(30).keys()]);
  });
});

it('awards a medal once', async () => {
  const tab = await openTab();
  expect(await Promise.all([tab.awardMedal('frogs', 'a'), tab.awardMedal('frogs', 'a')])).toEqual([
    true,
    false,
  ]);
  expect(await tab.listMedals()).toMatchObject([{ game: 'frogs', id: 'a' }]);
});

it.each([
  ['speed=fast', 'Speed: Fast', []],
  ['@levels=x', 'Own level', ['']],
  ['@levels=x', '3 own levels', ['', '', '']],
  ['@assist&@levels=x&speed=fast', 'Up · down · Speed: Fast · Half speed', ['Up · down']],
])('finds the own levels in the released table %s, labelled %s', async (key, label, levelNames) => {
  const { marks } = aGame('a');
  const data = {
    id: 'a',
    game: 'classic',
    table: { key, label },
    score: 0,
    level: 1,
    name: '',
    date: 0,
    marks,
  };
  await writeDisk({ 'score/a': { version: 1, data } });
  expect(await (await openTab()).listScores()).toEqual([{ ...data, table: { key, levelNames } }]);
});

it('gives a 0 no place in a table, counts the game, and keeps a 0 that was stored', async () => {
  const { marks, table } = aGame('old');
  const data = { id: 'old', game: 'classic', table, score: 0, level: 1, name: 'Ann', date: 0, marks };
  await writeDisk({ 'score/old': { version: 2, data } });
  const tab = await openTab();
  expect(await play(tab, aGame('new', 0))).toMatchObject([{ scoreId: null, rank: null }]);
  expect(await tab.listScores()).toEqual([data]);
  expect(await tab.bestScores()).toEqual({});
  expect(await tab.lifetimeOf('classic')).toMatchObject({ games: 1 });
});

it('marks a best at half speed, a released one too, until it is equalled at full speed', async () => {
  const tab = await openTab();
  const daily = (assist) => ({ marks: { seeded: false, assist, daily: '2026-01-02' } });
  const marks = async () => [
    (await tab.bestScores()).classic.assist,
    (await tab.listDailyResults())[0].assist,
  ];
  await play(tab, aGame('a', 5, daily(true)), aGame('b', 4, daily(false)));
  expect(await marks()).toEqual([true, true]);

  const marked = await readDisk();
  await writeDisk({
    'best/classic': { version: 1, data: { game: 'classic', score: 5 } },
    'daily/2026-01-02': { version: 1, data: { date: '2026-01-02', score: 5, zone: 0 } },
  });
  expect(await marks()).toEqual([true, true]);

  await writeDisk(marked);
  await play(tab, aGame('c', 5, daily(false)));
  expect(await marks()).toEqual([false, false]);
});
