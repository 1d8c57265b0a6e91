import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proveDay } from '../../../scripts/puzzles/prove-day';
import { canonicalLayout } from '../../../scripts/puzzles/symmetry';
import { DAILY_PUZZLES_FILE, WEEK } from '../../../scripts/puzzles/week';
import { dayNumber } from '../../../src/engine/dates';
import { hash } from '../../../src/engine/hash';
import { InputError } from '../../../src/engine/input-error';
import { parseSetup } from '../../../src/engine/parse-setup';
import { Playback } from '../../../src/engine/playback';
import { RecordedGame } from '../../../src/engine/recorded-game';
import { readText, writeText } from '../../../src/formats/levels/text';
import { readReplay } from '../../../src/formats/replay-file';
import { puzzleOf } from '../../../src/games/journey/daily-puzzles';
import { game } from '../../../src/games/journey/game';
import { builtInGardens } from '../../../src/games/journey/gardens';

const puzzles = readText(readFileSync(DAILY_PUZZLES_FILE, 'utf8'));
const anyDate = fc
  .date({ min: new Date('0000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));

test('there are 371, small, and none is like another or like a garden', () => {
  expect(puzzles).toHaveLength(371);
  expect(puzzles.filter(({ width, height }) => Math.max(width, height) > 10)).toEqual([]);
  const all = [...puzzles, ...builtInGardens()];
  expect(new Set(all.map(canonicalLayout)).size).toBe(all.length);
});

test('no day’s puzzle changes', () => {
  expect([puzzleOf('2026-12-28').number, puzzleOf('2026-12-27').number]).toEqual([1, 371]);
  expect(hash(writeText(puzzles))).toBe(260_132_566);
});

test('each weekday is harder than the one before', () => {
  for (const [day, { difficulty }] of WEEK.slice(1).entries())
    expect(difficulty[0]).toBeGreaterThan(WEEK[day].difficulty[1]);
});

test('any date, past or future, has a puzzle of its own weekday', () =>
  fc.assert(
    fc.property(anyDate, (date) => {
      expect(dayNumber(date)).toBe(Date.parse(date) / 86_400_000);
      const puzzle = puzzleOf(date);
      expect(puzzle).toEqual(puzzles[puzzle.number - 1]);
      expect(puzzle.number % 7).toBe(new Date(date).getUTCDay());
    }),
  ));

test('a sample is proven, and its shortest run wins three stars in the game', () =>
  fc.assert(
    fc.property(fc.noShrink(anyDate), (puzzleDate) => {
      const { run, faults } = proveDay(puzzleOf(puzzleDate));
      expect(faults).toEqual([]);
      const played = new RecordedGame(game, parseSetup(game, { seed: 0, puzzleDate }));
      for (const way of run) played.step(way);
      expect(played.world).toMatchObject({ phase: 'won', rating: { par: run.length, stars: 3 } });
    }),
    { numRuns: 30 },
  ));

test('the proof refuses a Sunday’s puzzle on a Monday', () => {
  expect(proveDay({ ...puzzles[6], number: 1 }).faults).toEqual([expect.stringContaining('weekday')]);
});

test('a setup that names a day plays that day’s puzzle, whatever else it holds', () => {
  const setup = parseSetup(game, { seed: 0, puzzleDate: '2027-03-31', level: 9, layouts: [puzzles[0]] });
  expect(setup.layouts).toEqual([puzzleOf('2027-03-31')]);
  expect(parseSetup(game, setup)).toEqual(setup);
});

test.each(['2027-02-29', '2100-02-29', '2027-13-01', '2027-00-10', '2027-04-31', '2027-1-1', 'today', ''])(
  '"%s" is no date',
  (text) => expect(dayNumber(text)).toBeNaN(),
);

test('a stored replay of a day’s puzzle plays, and cannot be moved to another day', () => {
  const text = readFileSync('test/fixtures/stored/replay-puzzle-day.json', 'utf8');
  const playback = new Playback(game, readReplay(text)).playTo();
  expect([playback.fault(), playback.run.world.rating.stars]).toEqual([null, 3]);
  expect(() => readReplay(text.replace('2027-01-04', '2027-01-05'))).toThrow(InputError);
});
