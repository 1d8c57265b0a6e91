import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { game } from '../../src/games/journey/game';
import { builtInGardens } from '../../src/games/journey/gardens';
import { shippedRun } from '../../src/games/journey/shipped-runs';
import { describeGarden, describeHead, describeMove } from '../../src/ui/screens/play/puzzle/describe';

const open = (level) => new RecordedGame(game, parseSetup(game, { seed: 0, level }));

test('a turned field is described as it is drawn', () => {
  const run = open(3);
  run.step('left');
  expect(describeHead(run.world, false)).toBe(
    'Column 3, row 5. Up: flower. Right: your body. Down: fruit. Left: free.',
  );
  expect(describeHead(run.world, true)).toBe(
    'Column 4, row 3. Up: free. Right: flower. Down: your body. Left: fruit.',
  );
});

test('every thing and every deed in the puzzles has words', () => {
  const said = builtInGardens().flatMap(({ puzzle }, index) => {
    if (!puzzle) return [];
    const run = open(index + 1);
    return shippedRun(index + 1).flatMap((way) => [
      ...describeGarden(run.world, true),
      describeMove(run.world, run.step(way), true),
    ]);
  });
  expect(said.filter((line) => /thing\.|undefined/.test(line))).toEqual([]);
  for (const words of [
    'You took a key.',
    'The crate made a bridge.',
    'warp to column',
    'open sun door',
    'left arrow',
  ])
    expect(
      said.some((line) => line.includes(words)),
      words,
    ).toBe(true);
});
