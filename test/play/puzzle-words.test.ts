import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { game } from '../../src/games/journey/game';
import { builtInGardens } from '../../src/games/journey/gardens';
import { shippedRun } from '../../src/games/journey/shipped-runs';
import { LiveLoop } from '../../src/play/live-loop';
import { describeGarden, describeHead, describeMove } from '../../src/ui/screens/play/puzzle/describe';

const open = (level) => new RecordedGame(game, parseSetup(game, { seed: 0, level }));

test('the head’s place is told, with what lies on each side', () => {
  const run = open(3);
  run.step('left');
  expect(describeHead(run.world)).toBe(
    'Column 3, row 5. Up: flower. Right: your body. Down: fruit. Left: free.',
  );
});

test('a puzzle is never drawn turned, as a garden in real time may be', () => {
  expect([3, 1].map((level) => new LiveLoop(open(level)).mayTurn)).toEqual([false, true]);
});

test('every thing and every deed in the puzzles has words', () => {
  const said = builtInGardens().flatMap(({ puzzle }, index) => {
    if (!puzzle) return [];
    const run = open(index + 1);
    return shippedRun(index + 1).flatMap((way) => [
      ...describeGarden(run.world),
      describeMove(run.world, run.step(way)),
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
