import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { analyse, worldOf } from '../../../scripts/puzzles/analyse';
import { difficultyOf } from '../../../scripts/puzzles/difficulty';
import { explore } from '../../../scripts/puzzles/position-graph';
import { canonicalLayout, canonicalRun } from '../../../scripts/puzzles/symmetry';
import {
  chaptersOf,
  choosePath,
  LAST_GARDEN,
  levelsIn,
  levelToContinue,
  PUZZLE_PATH,
} from '../../../src/games/journey/chapters';
import { builtInGardens } from '../../../src/games/journey/gardens';
import { lessonsFor } from '../../../src/games/journey/lessons';
import { afterLevel } from '../../../src/games/journey/onward';
import { shippedRun } from '../../../src/games/journey/shipped-runs';
import { t } from '../../../src/i18n/translate';

const puzzles = builtInGardens().filter(({ puzzle }) => puzzle);
const later = puzzles.filter(({ number }) => number > LAST_GARDEN);
const cleared = (levels) => (level) => Number(levels.includes(level));

test('the path is every puzzle and nothing in real time', () => {
  expect(PUZZLE_PATH.levels).toEqual(puzzles.map(({ number }) => number));
  expect([puzzles.length, later.length]).toEqual([72, 48]);
});

test('Next and Continue lead along the whole path for one who solves only puzzles, and say each new rule once', () => {
  const [walked, rules] = [[], []];
  for (let level = 3; level; ) {
    walked.push(level);
    const { next, note } = afterLevel(level, cleared(walked));
    if (next) expect(levelToContinue(choosePath(undefined, cleared(walked)), cleared(walked))).toBe(next);
    if (note?.code === 'journey.cleared.piece') rules.push([next, t(note)]);
    level = next;
  }
  expect(walked).toEqual(PUZZLE_PATH.levels);
  expect(new Set(rules.map(([, rule]) => rule)).size).toBe(rules.length);
  expect(rules.slice(-2)).toEqual([
    [61, expect.stringContaining('nut')],
    [73, expect.stringContaining('pinwheel')],
  ]);
});

test('on the path of gardens Next keeps to the gardens, and goes past the last only if the puzzles are open', () => {
  expect(afterLevel(3, cleared([1, 2, 3])).next).toBe(4);
  expect(afterLevel(3, cleared([3, 61]), 'gardens').next).toBe(4);
  expect(afterLevel(3, cleared([1, 2, 3]), 'puzzles').next).toBe(5);
  expect(afterLevel(60, cleared([1, 60]), 'gardens')).toEqual({});
  expect(afterLevel(60, (level) => Number(level <= 60), 'gardens').next).toBe(61);
});

test('the rule pictures of a puzzle are those of its pieces', () => {
  expect([3, 33, 61].map((number) => lessonsFor(builtInGardens()[number - 1]))).toEqual([
    ['eat', 'gate', 'stars'],
    ['bridge', 'gate', 'stars'],
    ['nut', 'gate', 'stars'],
  ]);
});

test('each later puzzle has its insight beside it, and its name in the catalogue', () => {
  const text = readFileSync('assets/levels/journey.txt', 'utf8');
  const explained = [...text.matchAll(/^; Insight: .+\.\nname: (.+)$/gm)].map(([, name]) => name);
  expect(explained).toEqual(later.map(({ name }) => name));
  expect(later.map(({ number }) => t(`journey.level.${number}`))).toEqual(explained);
});

test('no two puzzles share a layout or a solution, turned or mirrored', () => {
  expect(new Set(puzzles.map(canonicalLayout)).size).toBe(puzzles.length);
  expect(new Set(puzzles.map(({ number }) => canonicalRun(shippedRun(number)))).size).toBe(puzzles.length);
});

describe('by analysis', () => {
  const analyses = new Map();
  const difficulty = (number) => analyses.get(number).difficulty;
  beforeAll(() => {
    for (const level of puzzles) {
      const isLater = later.includes(level);
      analyses.set(
        level.number,
        isLater ? analyse(level) : { difficulty: difficultyOf(explore(worldOf(level))) },
      );
    }
  }, 120_000);

  test.each(later)(
    '$number $name is small, needs each kind of piece, and beats the nearest fruit',
    (level) => {
      expect(analyses.get(level.number).faults).toEqual([]);
      expect(Math.max(level.width, level.height)).toBeLessThanOrEqual(9);
      expect(level.par).toBeLessThanOrEqual(45);
    },
  );

  test('the difficulty rises from chapter to chapter, and never falls from level 61 on', () => {
    const sums = chaptersOf(PUZZLE_PATH).map((chapter) =>
      levelsIn(PUZZLE_PATH, chapter).reduce((sum, number) => sum + difficulty(number), 0),
    );
    for (const rising of [sums, later.map(({ number }) => difficulty(number))])
      expect(rising).toEqual(rising.toSorted((one, other) => one - other));
  });

  test('the last twelve are harder than garden 60', () => {
    for (const number of PUZZLE_PATH.levels.slice(-12))
      expect(difficulty(number), String(number)).toBeGreaterThan(difficulty(LAST_GARDEN));
  });
});
