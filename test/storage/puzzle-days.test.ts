import { afterEach, expect, it, vi } from 'vitest';
import { streak } from '../../src/play/daily';
import { aGame, newDevice, openTab, play } from './tabs';

afterEach(() => vi.useRealTimers());

function solve(tab, puzzleDate, time, stars, steps) {
  vi.setSystemTime(new Date(time));
  const game = aGame(`${puzzleDate} ${time}`, 4, {
    slot: `puzzle-${puzzleDate}`,
    table: null,
    won: true,
    stars,
  });
  const setup = { ...game.recording.setup, game: 'journey', puzzleDate };
  return play(tab, { ...game, recording: { ...game.recording, setup, steps } });
}

const summary = async (tab) =>
  (await tab.listPuzzleDays()).map(({ date, steps, zone }) => [date, steps, zone !== null]);

it('keeps each day’s best, and only a puzzle solved on its day makes a streak', async () => {
  const tab = await openTab();
  await solve(tab, '2027-03-01', '2027-03-01T08:00', 1, 50);
  await solve(tab, '2027-03-02', '2027-03-03T00:20', 2, 30);
  await solve(tab, '2027-02-28', '2027-03-03T09:00', 3, 20);
  const [{ levelBest }] = await solve(tab, '2027-03-01', '2027-03-03T10:00', 3, 24);
  await solve(tab, '2027-03-02', '2027-03-03T11:00', 1, 60);
  expect(levelBest.steps).toBe(50);
  expect(await summary(tab)).toEqual([
    ['2027-02-28', 20, false],
    ['2027-03-01', 24, true],
    ['2027-03-02', 30, true],
  ]);
  expect(streak(tab.solvedOnTheDay(await tab.listPuzzleDays()), { date: '2027-03-03', zone: 0 })).toBe(2);
  expect([(await tab.levelBests('journey')).size, await tab.listDailyResults()]).toEqual([0, []]);
  const setups = [{ puzzleDate: '2027-03-02' }, { puzzleDate: '2027-03-03' }, {}];
  expect(await Promise.all(setups.map(tab.wouldSpoil))).toEqual([false, true, false]);
});

it('takes the better run from a backup, and the streak from either side', async () => {
  const phone = await openTab();
  await solve(phone, '2027-03-01', '2027-03-01T08:00', 1, 50);
  await solve(phone, '2027-03-02', '2027-03-09T08:00', 3, 20);
  const { text } = await phone.exportBackup();
  newDevice();
  const laptop = await openTab();
  await solve(laptop, '2027-03-01', '2027-03-09T09:00', 3, 24);
  await solve(laptop, '2027-03-02', '2027-03-02T09:00', 1, 60);
  const restore = async () => (await laptop.importBackup(laptop.readBackup(text))).added.days;
  expect([await restore(), await restore()]).toEqual([2, 0]);
  expect(await summary(laptop)).toEqual([
    ['2027-03-01', 24, true],
    ['2027-03-02', 20, true],
  ]);
});
