import { expect, test } from 'vitest';
import { analyse, idleKinds, worldOf } from '../../../scripts/puzzles/analyse';
import { difficultyOf } from '../../../scripts/puzzles/difficulty';
import { explore } from '../../../scripts/puzzles/position-graph';
import { canonicalLayout, canonicalRun, mapLevel, SYMMETRIES } from '../../../scripts/puzzles/symmetry';
import { Random } from '../../../src/engine/random';
import { builtInGardens } from '../../../src/games/journey/gardens';
import { parseRun } from '../../../src/games/journey/shipped-runs';
import { levelOf } from '../../support/journey';

const builtIn = (number) => builtInGardens()[number - 1];
const graphOf = (level) => explore(worldOf(level));

test('the gardens that need an insight measure hard, and the corridor measures easy', () => {
  const measured = [23, 5, 33, 58, 60].map((number) => difficultyOf(graphOf(builtIn(number))));
  expect(measured).toEqual([2.5, 2.8, 5.8, 6.1, 11.8]);
  expect(difficultyOf(graphOf(levelOf('..@...o....E')))).toBe(0);
});

test('the difficulty is what a wanderer who really plays takes', () => {
  const { next, wins, par } = graphOf(builtIn(33));
  const winnable = new Set(wins);
  for (let size = 0; size < winnable.size; ) {
    size = winnable.size;
    for (const [from, targets] of next.entries())
      if (targets.some((to) => winnable.has(to))) winnable.add(from);
  }
  const looksOpen = (to) => winnable.has(to) || next[to].some((after) => next[after].length > 0);
  const [random, games] = [new Random(1), 500];
  let steps = 0;
  for (let won = 0, at = 0; won < games; steps++) {
    at = random.pick(next[at].filter(looksOpen));
    if (wins.has(at)) won++;
    if (wins.has(at) || !winnable.has(at)) at = 0;
  }
  expect(Math.abs(Math.log2(steps / games / par) - 5.8)).toBeLessThan(0.2);
});

test('the analysis names a wrong par, an easy way and each piece that makes no difference', () => {
  expect(analyse(builtIn(58))).toMatchObject({ faults: [], run: { length: 32 } });
  expect(analyse(levelOf('..@o.E #t#.##', 'puzzle: yes', 'par: 4')).faults).toEqual([
    'par is 3, not 4',
    'heading for the nearest fruit can win',
    'toadstool makes no difference',
  ]);
  expect(analyse(levelOf('..@~oE', 'puzzle: yes')).faults).toEqual(['no solution']);
  expect(idleKinds(levelOf('..@=~oE'), 4)).toEqual([]);
  expect(idleKinds(levelOf('..@>oE ###v##', 'edges: wrap'), 3)).toEqual([
    'arrow-right',
    'arrow-down',
    'arrow',
    'wrap',
  ]);
});

test.each([15, 18, 43])(
  'garden %i turned or mirrored plays the same, and has one canonical form',
  (number) => {
    const level = builtIn(number);
    const images = SYMMETRIES.map((symmetry) => mapLevel(level, symmetry));
    expect(images.map((image) => graphOf(image).par)).toEqual(Array(8).fill(level.par));
    expect(new Set([level, ...images].map(canonicalLayout)).size).toBe(1);
    expect(canonicalLayout({ ...level, start: [1, 4] })).not.toBe(canonicalLayout(level));
  },
);

test('runs are alike when one is the other turned or mirrored', () => {
  const [run, turned, mirrored, other] = ['uurd', 'rrdl', 'uuld', 'uuru'].map(parseRun).map(canonicalRun);
  expect([turned === run, mirrored === run, other === run]).toEqual([true, true, false]);
});
