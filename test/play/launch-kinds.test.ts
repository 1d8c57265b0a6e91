import { expect, test } from 'vitest';
import { RecordedGame } from '../../src/engine/recorded-game';
import { loadGame } from '../../src/games';
import { dailyGame, dailyTwist } from '../../src/play/daily';
import { raceAgainst, setupFor } from '../../src/play/launch';
import { launchOfSave } from '../../src/play/launch-kinds';
import { PlaySession } from '../../src/play/play-session';
import { start } from '../support/boards';

const classic = await loadGame('classic');
const [level] = (await loadGame('arena')).builtInLevels();
const date = '2026-12-01';
const daily = await loadGame(dailyGame(date).game);
const day = { date, seed: 1, options: dailyTwist(daily, date).options, layouts: [] };

test.each([
  [{ kind: 'usual' }, 'classic', true, 'remembered', '#/play/classic'],
  [{ kind: 'own-level', layouts: [level], pack: true }, 'classic', true, 'free', '#/play/classic'],
  [{ kind: 'pack', layouts: [level, level], pack: true }, 'classic', true, 'free', '#/play/classic'],
  [raceAgainst(start(classic).save()), 'classic', true, 'fixed', '#/play/classic'],
  [{ kind: 'gentle' }, 'gentle', false, 'fixed', '#/gentle'],
  [{ kind: 'daily', ...day }, 'daily', true, 'fixed', '#/today/saved'],
  [{ kind: 'past-day', ...day }, `day-${date}`, false, 'fixed', `#/today/${date}`],
])(
  'case %#: a saved game continues as the kind that it began as',
  async (launch, slot, isRanked, options, address) => {
    const game = launch.date ? daily : classic;
    const session = new PlaySession(new RecordedGame(game, await setupFor(game, launch)), launch);
    expect(session.traits).toMatchObject({ slot, options, address });
    expect(session.table !== null).toBe(isRanked);
    const again = launchOfSave(game, session.toSave());
    expect([again.kind, again.date, again.ghost]).toEqual([launch.kind, launch.date, launch.ghost]);
  },
);

test('a try-out has no slot and no table', () => {
  const { traits, table } = new PlaySession(start(classic), { kind: 'try-out' });
  expect([traits.slot, table]).toEqual([null, null]);
});

test('a day’s puzzle is saved apart, wins no medal, and is still that day’s when it is continued or raced', async () => {
  const journey = await loadGame('journey');
  const launch = { kind: 'puzzle', puzzleDate: date, seed: 0 };
  const session = new PlaySession(new RecordedGame(journey, await setupFor(journey, launch)), launch);
  expect(session.traits).toMatchObject({ slot: `puzzle-${date}`, address: `#/puzzle/${date}` });
  expect([session.table, session.conditions.daily, session.winsMedals]).toEqual([null, null, false]);
  expect(launchOfSave(journey, session.toSave())).toMatchObject(launch);
  expect(raceAgainst(session.replay())).toMatchObject(launch);
  const hasGhost = (hidesGhost) => {
    const race = raceAgainst(session.replay(), { from: { id: 'ann', name: '', outfit: {} }, hidesGhost });
    return new PlaySession(session.run.copy(), race).loop.ghostGame !== null;
  };
  expect([hasGhost(true), hasGhost(false)]).toEqual([false, true]);
});
