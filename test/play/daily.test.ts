import { afterEach, expect, test, vi } from 'vitest';
import { parseSetup } from '../../src/engine/setup';
import { GAMES, loadGame } from '../../src/games';
import { dailyGame, dailySeed, dailyTwist, dayOf, msUntilTomorrow, streak } from '../../src/play/daily';

const HOUR_MS = 3_600_000;
afterEach(() => vi.unstubAllEnvs());

function dayIn(zone, instant) {
  vi.stubEnv('TZ', zone);
  return dayOf(new Date(instant));
}

test('the day changes at local midnight', () => {
  expect(dayIn('Asia/Tokyo', '2027-03-01T14:59:59Z').date).toBe('2027-03-01');
  expect(dayIn('Asia/Tokyo', '2027-03-01T15:00:00Z').date).toBe('2027-03-02');
  expect(dayIn('America/Lima', '2027-03-02T04:59:59Z').date).toBe('2027-03-01');
});

test('the day on which the clocks go forward is 23 hours long', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(msUntilTomorrow(new Date('2027-03-27T23:00:00Z'))).toBe(23 * HOUR_MS);
});

test('every day has a game that can be played, and the games take turns', async () => {
  const dates = Array.from({ length: 60 }, (_, day) =>
    new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
  );
  for (const date of dates) {
    const game = await loadGame(dailyGame(date).id);
    expect(parseSetup(game, { seed: dailySeed(date), options: dailyTwist(game, date).options }).game).toBe(
      game.id,
    );
  }
  expect(new Set(dates.slice(0, GAMES.length).map(dailyGame)).size).toBe(GAMES.length);
  expect(new Set(dates.map(dailySeed)).size).toBe(dates.length);
});

test('a streak counts back from today or yesterday, and ends at a missed day', () => {
  const played = ['2027-02-25', '2027-02-27', '2027-02-28', '2027-03-01'].map((date) => ({ date, zone: 0 }));
  const on = (date) => streak(played, { date, zone: 0 });
  expect([on('2027-03-01'), on('2027-03-02'), on('2027-03-03')]).toEqual([3, 3, 0]);
});

test('a streak survives the change to summer time, which forgives no missed day', () => {
  const [saturday, sunday, monday] = ['03-27T22:30', '03-28T21:30', '03-29T21:30'].map((time) =>
    dayIn('Europe/Berlin', `2027-${time}Z`),
  );
  expect(streak([saturday, sunday, monday], monday)).toBe(3);
  expect(streak([saturday, monday], monday)).toBe(1);
});

test('a streak survives a flight that skips a date, and one that goes back a date', () => {
  const leaving = dayIn('America/Los_Angeles', '2027-05-02T04:00Z');
  const landing = dayIn('Australia/Sydney', '2027-05-02T21:00Z');
  expect([leaving.date, landing.date]).toEqual(['2027-05-01', '2027-05-03']);
  expect(streak([leaving], landing)).toBe(1);
  expect(streak([leaving, landing], landing)).toBe(2);
  expect(streak([leaving, landing], dayIn('Pacific/Honolulu', '2027-05-03T08:00Z'))).toBe(2);
});
