import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { positionOf, RELEASES } from './fixtures';
import { lastStateOf, openBackup, openDatabase } from './support';

const sorted = (records, key = 'id') => records.toSorted((a, b) => (a[key] < b[key] ? -1 : 1));

describe.each(RELEASES)('$name', ({ database, text, recordsOf, savedGames }) => {
  describe.each([
    ['database', () => openDatabase(database.records)],
    ['backup', () => openBackup(text('backup.json'))],
  ])('the released %s', (_, open) => {
    let storage = null;
    beforeEach(async () => {
      storage = await open();
    });
    afterEach(() => expect(storage.troubles()).toEqual([]));

    test('continues each saved game where it was left', async () => {
      for (const { slot, state } of savedGames) {
        const save = await storage.save(slot);
        expect(save).toMatchObject(database.records[`save/${slot}`].data);
        expect(positionOf(await lastStateOf(save.recording))).toEqual(positionOf(state));
      }
      const { ghost } = await storage.save(recordsOf('save').find((save) => save.ghost).slot);
      expect((await lastStateOf(ghost)).phase).toBe('over');
    });

    test('keeps every score in its table, with a replay that reaches it', async () => {
      // The label is left to the browser test, which reads it where it is shown.
      const scores = recordsOf('score').map((score) => ({ ...score, table: { key: score.table.key } }));
      expect(sorted(await storage.scores())).toMatchObject(sorted(scores));
      for (const { id, game, score } of scores)
        expect(await lastStateOf(await storage.replay(id))).toMatchObject({ game, score });
    });

    test('keeps the bests, medals, daily results and lifetime figures', async () => {
      expect(sorted(await storage.medals())).toMatchObject(sorted(recordsOf('medal')));
      expect(await storage.dailyResults()).toMatchObject(recordsOf('daily'));
      for (const { game, score } of recordsOf('best')) {
        const finished = recordsOf('finished').filter((each) => each.game === game);
        const sum = (field) => finished.reduce((total, each) => total + Number(each[field]), 0);
        expect((await storage.bestScores())[game]).toBe(score);
        expect(await storage.lifetime(game)).toMatchObject({
          games: finished.length,
          wins: sum('won'),
          eaten: sum('eaten'),
          steps: sum('steps'),
          playedMs: sum('playedMs'),
        });
      }
    });

    test('keeps each level’s best, with its run, and each day’s targets', async () => {
      for (const { recording, ...best } of recordsOf('level-best')) {
        expect(await storage.levelBest(best)).toMatchObject(best);
        if (recording)
          expect(await lastStateOf(await storage.levelRun(best))).toMatchObject({
            step: best.steps,
            stars: best.stars,
          });
      }
      expect(await storage.dailyTargets()).toEqual(recordsOf('daily-targets'));
    });

    test('keeps the levels, packs, loaded levels and presets', async () => {
      expect(sorted(await storage.levels())).toMatchObject(sorted(recordsOf('level')));
      expect(sorted(await storage.packs())).toMatchObject(sorted(recordsOf('pack')));
      expect(await storage.replacedLevels('slither')).toMatchObject(recordsOf('replaced')[0].levels);
      expect(sorted(await storage.presets('bug-hunt'), 'name')).toMatchObject(
        sorted(recordsOf('preset'), 'name'),
      );
    });

    test('keeps every setting', () => {
      const settings = storage.settings();
      for (const { name, game, value } of recordsOf('setting'))
        expect(game === null ? settings[name] : settings[name][game], name).toEqual(value);
    });
  });

  test('what was deleted can be brought back', async () => {
    const storage = await openDatabase(database.records);
    for (const { stored } of [...recordsOf('deleted-level'), ...recordsOf('deleted-pack')]) {
      await storage.undelete(stored.id);
      const library = [...(await storage.levels()), ...(await storage.packs())];
      expect(library.find(({ id }) => id === stored.id)).toMatchObject(stored);
    }
  });
});
