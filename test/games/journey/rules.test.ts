import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Playback, restore } from '../../../src/engine/playback';
import { isFinished } from '../../../src/engine/scene';
import { starsFor } from '../../../src/engine/stars';
import { stateOf } from '../../../src/engine/state';
import { readReplay, writeReplay } from '../../../src/formats/replay-file';
import { GARDEN_PATH, isChapterOpen, levelToContinue } from '../../../src/games/journey/chapters';
import { game } from '../../../src/games/journey/game';
import { builtInGardens } from '../../../src/games/journey/gardens';
import { shippedRun } from '../../../src/games/journey/shipped-runs';
import { start } from '../../support/boards';
import { ANY_COMMAND, garden, puzzle } from '../../support/journey';

const puzzles = builtInGardens().filter(({ puzzle }) => puzzle);

test('leaving by the gate wins, and only then are there stars', () => {
  const { play, state } = garden('..@o.E', 'par: 3');
  play('rr');
  expect(state()).toMatchObject({
    phase: 'playing',
    par: 3,
    stars: 0,
    foodLeft: 0,
    score: 1,
    rows: ['......'],
  });
  expect(state().tiles).toEqual([{ kind: 'exit', x: 5, y: 0 }]);
  play('r');
  expect(state()).toMatchObject({ phase: 'won', stars: 3, step: 3 });
});

describe('a puzzle', () => {
  test('waits for each press, and does not take a move into the neck for straight on', () => {
    const { run, state } = puzzle('..@.oE');
    for (const command of ['left', 'jump', 'up-right', 'undo']) run.step(command);
    expect(state()).toMatchObject({ phase: 'ready', step: 0 });
    expect(state().stepMs).toBeLessThan(0);
  });

  test('undo restores the state and the recording exactly, whatever was played', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(...puzzles),
        fc.nat(),
        fc.array(fc.constantFrom(...ANY_COMMAND, 'undo', 'undo'), { minLength: 30, maxLength: 80 }),
        ({ number, par }, along, commands) => {
          const run = start(game, {}, { level: number });
          const now = () => [stateOf(run.setup, run.world), run.world.snakes[0].owed, run.save()];
          const trail = [now()];
          const undoAll = Array(160).fill('undo');
          for (const command of [...shippedRun(number).slice(0, along % par), ...commands, ...undoAll]) {
            if (isFinished(run.world)) return;
            run.step(command);
            if (command === 'undo' && trail.length > 1) trail.pop();
            else if (run.world.step === trail.length) trail.push(now());
            expect(now()).toEqual(trail.at(-1));
          }
          expect(run.world).toMatchObject({ step: 0, phase: 'ready' });
        },
      ),
      { numRuns: 40 },
    ));

  test('can be undone after it is restored from its save', () => {
    const { run, play, state } = puzzle('..@=~oE .......');
    const before = state();
    play('rrr');
    const again = restore(game, readReplay(writeReplay(run.save())));
    for (let step = 0; step < 3; step++) again.step('undo');
    expect(stateOf(again.setup, again.world)).toEqual(before);
  });

  test('a hint costs the third star, through undo, saving and the replay', () => {
    const { run, play } = puzzle('..@o.E', 'par: 3');
    play('r');
    run.markHinted();
    run.step('undo');
    const again = restore(game, run.save());
    for (let step = 0; step < 3; step++) again.step(null);
    const replay = readReplay(writeReplay(again.save()));
    expect(restore(game, replay).world.rating.stars).toBe(2);
    expect(() => restore(game, { ...replay, hinted: undefined })).toThrow();
  });

  test('a recording of moves that cannot be made ends, and is found false', () => {
    const recording = { ...puzzle('o..@#E ......').run.save(), steps: 50 };
    expect(new Playback(game, recording).playTo().fault().code).toBe('recording.otherSteps');
  });
});

test('there is no undo in real time', () => {
  const { run, state } = garden('..@..oE');
  run.step(null);
  run.step('undo');
  expect(state()).toMatchObject({
    step: 2,
    snakes: [
      {
        cells: [
          [4, 0],
          [3, 0],
          [2, 0],
        ],
      },
    ],
  });
});

test('a replay whose pieces or par were changed is refused', () => {
  const text = writeReplay(garden('..@o.E', 'par: 3').run.save());
  expect(() => readReplay(text.replace(/"par": ?3/, '"par":9'))).toThrow();
  expect(() => readReplay(text.replace('"fruit"', '"toadstool"'))).toThrow();
});

test.each([
  [100, false, false, 3],
  [115, false, false, 3],
  [116, false, false, 2],
  [150, false, false, 2],
  [151, false, false, 1],
  [100, true, false, 3],
  [101, true, false, 2],
  [100, true, true, 2],
  [151, true, true, 1],
])(
  '%i steps against a par of 100 (puzzle: %s, hinted: %s) earn %i stars',
  (steps, isPuzzle, hinted, stars) => {
    expect(starsFor(steps, 100, isPuzzle, hinted)).toBe(stars);
  },
);

test.each([
  ['', false, 1],
  ['1111111', false, 8],
  ['11111111', true, 9],
  ['0011111111', true, 11],
  ['33333', false, 6],
  ['333331', true, 7],
  ['0000000003', false, 1],
  ['3'.repeat(60), true, 60],
])('with the stars "%s", chapter 2 is open: %s, and Continue leads to %i', (stars, isOpen, next) => {
  const starsOf = (number) => Number(stars[number - 1] ?? 0);
  expect([
    isChapterOpen(GARDEN_PATH, 1, starsOf),
    isChapterOpen(GARDEN_PATH, 2, starsOf),
    levelToContinue(GARDEN_PATH, starsOf),
  ]).toEqual([true, isOpen, next]);
});

test('undo is exact across its snapshots, and a long run among many fruit keeps a few bytes a step', () => {
  const { world, play, state, run } = puzzle(`..@...E ....... ....... ${'ooooooo '.repeat(20)}`);
  const states = [...'dlur'.repeat(150)].map((letter) => {
    const before = state();
    play(letter);
    return before;
  });
  expect(world.step).toBe(600);
  const kept = world.own.history.snapshots.reduce((sum, { words }) => sum + words.length, 0);
  expect(kept).toBeLessThan(600 + 200);
  for (const before of states.reverse()) {
    run.step('undo');
    expect(state()).toEqual(before);
  }
});
