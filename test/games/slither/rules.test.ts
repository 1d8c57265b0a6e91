import { describe, expect, test } from 'vitest';
import { stateOf } from '../../../src/engine/state';
import { game } from '../../../src/games/slither/game';
import { createPilot } from '../../../src/games/slither/pilot';
import { draw, onBoard, rowsOf, start } from '../../support/boards';
import { circle, eventTypes, feed, playRound, playUntil } from '../../support/rounds';
import { saying } from '../../support/words';

const crash = (run) => playRound(run, () => null);
const clear = (run) => playRound(run, createPilot());
const medals = (events) => events.filter((event) => event.type === 'medal').map((event) => event.id);
/** Circles a square that holds no apple, so that the timer runs down. */
function dawdle(run, steps) {
  const events = [];
  for (let step = 0; step < steps; step++) {
    run.world.items.forEach((apple, index) => {
      apple.cell = run.world.field.cell(1 + index, 1);
    });
    events.push(...run.step(circle(run.world)));
  }
  expect(eventTypes(events)).not.toContain('crash');
  return events;
}

describe('the start', () => {
  test('is ready at (20, 38) in a walled 40×40 field, with three lives, ten apples to eat and a full timer', () => {
    const run = start(game);
    const state = stateOf(run.setup, run.world);
    expect(state).toMatchObject({
      phase: 'ready',
      level: 1,
      lives: 3,
      foodLeft: 10,
      timer: 100,
      stepMs: 110,
    });
    expect(state.snakes).toEqual([{ team: 'player', heading: 'up', cells: [[20, 38]] }]);
    expect(state.items.map((item) => item.kind)).toEqual(['apple']);
    expect(state.rows).toEqual(['#'.repeat(40), ...Array(38).fill(`#${'.'.repeat(38)}#`), '#'.repeat(40)]);
  });

  test('Spencer slithers in through a gate to a length of 11', () => {
    const run = start(game);
    const [spencer] = run.world.snakes;
    expect(run.world.field.tile(run.world.field.cell(20, 39))).toBe('gate');
    dawdle(run, 9);
    expect([spencer.length, spencer.entering]).toEqual([10, true]);
    dawdle(run, 5);
    expect([spencer.length, spencer.entering]).toEqual([11, false]);
  });

  test('he cannot back out through the gate', () => {
    const run = start(game);
    run.step('down');
    expect(run.world.field.point(run.world.snakes[0].head)).toEqual([20, 37]);
  });

  test('Spencer Senior takes 1.27 times as long', () => {
    expect(start(game, { senior: true }).world.stepMs).toBeCloseTo(110 * 1.27);
  });
});

test('left and right are his own', () => {
  const { world, play } = onBoard(game, '.o.. .v.. .... ...A');
  world.snakes[0].owed = 3;
  play('turn-left', 'turn-right', 'turn-right');
  expect(draw(world)).toEqual(rowsOf('.o.. .oo. .<o. ...A'));
  expect(game.controls({}).relativeArrows).toBe(true);
});

describe('an apple', () => {
  test('adds 11 from the step that eats, takes 2% off the step, refills the timer and brings the next', () => {
    const { world, snake, play } = onBoard(game, `o>.A${'.'.repeat(12)} ${'.'.repeat(16)}`);
    play(null);
    expect(world.timer).toBe(99);
    play(null);
    expect([snake.length, snake.owed]).toEqual([3, 10]);
    expect(world).toMatchObject({ timer: 100, foodLeft: 9, score: 10 });
    expect(world.stepMs).toBeCloseTo(107.8);
    expect(world.items).toHaveLength(1);
  });

  test.each([
    [1, 0, 10],
    [7, 0, 70],
    [7, 1, 105],
    [7, 2, 140],
  ])('on level %i with %i plums is worth %i', (level, plums, points) => {
    const { world, play } = onBoard(game, 'o>A. ....', { plums }, { level });
    play(null);
    expect(world.score).toBe(points);
  });

  test('that leaves no cell for the next wins the game', () => {
    const { world, play } = onBoard(game, '1> 2A');
    play('down');
    expect(world.phase).toBe('won');
  });
});

describe('the timer', () => {
  test('warns, then runs out after 100 steps: three more apples lie there and have to be eaten', () => {
    const run = start(game);
    expect(eventTypes(dawdle(run, 99))).toEqual(['timer-low']);
    expect(run.world).toMatchObject({ timer: 1, foodLeft: 10 });
    expect(eventTypes(dawdle(run, 1))).toEqual(['timer-out']);
    expect(run.world).toMatchObject({ timer: 100, foodLeft: 13 });
    expect(run.world.items).toHaveLength(4);
  });

  test('the next apple waits until none is left', () => {
    const { world, play } = onBoard(game, 'o>AA.. ......');
    play(null);
    expect(draw(world)).toEqual(rowsOf('oo>A.. ......'));
    play(null);
    expect(world.items).toHaveLength(1);
  });

  test('the raised number stays for a retry, but not for the next level', () => {
    const run = start(game);
    dawdle(run, 100);
    feed(run);
    crash(run);
    expect(run.world).toMatchObject({ level: 1, foodLeft: 13, timer: 100 });
    expect(run.world.items).toHaveLength(1);
    clear(run);
    expect(run.world).toMatchObject({ level: 2, foodLeft: 10 });
  });
});

describe('a crash', () => {
  test.each([
    ['a hedge', 'o># ..A', 'Spencer ran into a hedge.'],
    ['a flower', 'o>* ..A', 'Spencer ran into a flower.'],
    ['the cell that his tail is leaving', '>3. 12A', 'Spencer ran into himself.'],
  ])('into %s costs a life', (_, board, cause) => {
    const { world, play } = onBoard(game, board);
    expect(game.rules.wouldCrash(world, null)).toBe(true);
    expect(play(null)[0]).toMatchObject({ type: 'crash', cause: saying(cause) });
    expect(world).toMatchObject({ lives: 2, phase: 'ready', level: 1 });
  });

  test('resets length, speed and apples, and keeps the score', () => {
    const run = start(game);
    feed(run);
    crash(run);
    const [spencer] = run.world.snakes;
    expect(spencer.length + spencer.owed).toBe(11);
    expect(run.world).toMatchObject({ stepMs: 110, foodLeft: 10, score: 10 });
  });

  test('the third ends the game, here at the shut exit', () => {
    const run = start(game);
    for (let life = 0; life < 3; life++) crash(run);
    expect(run.world).toMatchObject({
      phase: 'over',
      lives: 0,
      ending: saying('Spencer ran into a shut gate.'),
    });
  });
});

describe('the exit', () => {
  test('opens at (20, 0) with the tenth apple, and the timer stops', () => {
    const run = start(game);
    const pilot = createPilot();
    const events = playUntil(run, pilot, (event) => event.type === 'exit-open');
    expect(events.filter((event) => event.type === 'eat')).toHaveLength(10);
    expect(run.world.field.rows()[0].indexOf('.')).toBe(20);
    expect(run.world.stepMs).toBeCloseTo(110 * 0.98 ** 10);
    run.step(pilot(run.world));
    expect(run.world).toMatchObject({ foodLeft: 0, timer: 100, items: [] });
  });

  test('leads to the next level, with one more life and a bonus of 20 × level', () => {
    const run = start(game, {}, { level: 3 });
    const events = clear(run);
    expect(run.world).toMatchObject({ level: 4, phase: 'ready', lives: 4, score: 300 + 60, stepMs: 110 });
    expect(eventTypes(events)).toContain('extra-life');
    expect(medals(events)).toEqual(['not-a-scratch']);
    const scene = run.world.endedRound;
    expect(scene.field.point(scene.snakes[0].head)).toEqual([20, 0]);
    expect(run.world.field.rows()[0]).not.toContain('.');
  });

  test('a crash forfeits the bonus of that level only', () => {
    const run = start(game);
    crash(run);
    const before = run.world.score;
    expect(medals(clear(run))).toEqual([]);
    expect(run.world.score - before).toBe(100);
    clear(run);
    expect(run.world.score - before).toBe(100 + 200 + 40);
  });

  test('of level 30 leads back to level 1 with the score kept; a game begun there earns no medal for all thirty', () => {
    const run = start(game, {}, { level: 30 });
    const events = clear(run);
    expect(events.at(-1).outcome).toBe('all-cleared');
    expect(run.world).toMatchObject({ level: 1, phase: 'ready' });
    expect(run.world.score).toBe(300 * events.filter((event) => event.type === 'eat').length + 600);
    expect(medals(events)).toEqual(['not-a-scratch']);
  });
});

test('practice has endless lives, no extra apples, no score, no medals and no score table', () => {
  const run = start(game, { practice: true });
  dawdle(run, 100);
  expect(run.world).toMatchObject({ foodLeft: 10, timer: 100 });
  expect(run.world.items).toHaveLength(1);
  for (let life = 0; life < 5; life++) crash(run);
  expect(medals(clear(run))).toEqual([]);
  expect(run.world).toMatchObject({ level: 2, lives: null, score: 0 });
  expect([game.isRanked(run.setup.options), game.isRanked(start(game).setup.options)]).toEqual([false, true]);
});
