import { describe, expect, test } from 'vitest';
import { addItem } from '../../../src/engine/world';
import { game } from '../../../src/games/bug-hunt/game';
import { HERPETOLOGIST } from '../../../src/games/bug-hunt/presets';
import { goalText, named } from '../../../src/i18n/game-words';
import { draw, rowsOf, start } from '../../support/boards';
import { hunt, straightOn } from '../../support/bug-hunt';
import { saying } from '../../support/words';

const shows = (world, board) => expect(draw(world, { items: false })).toEqual(rowsOf(board));
const count = (events, wanted) => events.filter(({ type }) => type === wanted).length;
const presetOf = (name) =>
  game.presets.find((preset) => named(game, 'preset', preset.id).name === name).options;

function after(steps, options, seed = 1) {
  const run = start(game, options, { seed });
  const events = straightOn(steps).flatMap((command) => run.step(command));
  return { world: run.world, snake: run.world.snakes[0], events };
}

describe('pace', () => {
  test.each([
    [{}, 231],
    [{ wait: 80 }, 80],
    [{ wait: -1, speedUp: 50 }, 1],
    [{ speedUp: 50 }, 221],
    [{ speedUp: 1000, minWait: 90 }, 90],
    [{ speedUp: 1000, wait: 40 }, 40],
  ])('with %o a step takes %i ms after 20 moves', (options, stepMs) => {
    expect(after(20, options).world.stepMs).toBe(stepMs);
  });
});

describe('length', () => {
  test('size: the snake unrolls to it', () => {
    expect([3, 8, 12].map((steps) => after(steps, { size: 9 }).snake.length)).toEqual([4, 9, 9]);
  });

  test.each([
    [2, '..ooooo>.'],
    [0, '....ooo>.'],
    [-2, '......o>.'],
  ])('grow %i', (grow, board) => {
    const { world, play } = hunt('..ooo>G..', { grow });
    play(null);
    world.items[0].cell = 0;
    play(null);
    shows(world, board);
    expect(world.score).toBe(1);
  });

  test('maxSize: reaching it wins', () => {
    const { world, play } = hunt('.ooo>G.... ..........', { maxSize: 6 });
    play(null);
    expect(world.phase).toBe('playing');
    play(null);
    expect(world.phase).toBe('won');
  });

  test('shrinking away to nothing wins', () => {
    const { world, snake, play } = hunt('.oo>G.', { grow: -3 });
    play(null);
    expect([world.phase, snake.length]).toEqual(['won', 0]);
  });

  test('leaving no room for a bug wins', () => {
    const { world, play } = hunt('oo>G');
    play(null);
    expect(world.phase).toBe('won');
  });

  test.each([
    [2, [5, 6, 7, 8]],
    [-2, [5, 3, 3, 1]],
  ])('shed 10, sheds %i', (sheds, lengths) => {
    expect([9, 10, 19, 20].map((steps) => after(steps, { shed: 10, sheds }).snake.length)).toEqual(lengths);
  });

  test('shedding is marked, unless it comes so often that the mark would flicker', () => {
    expect([1, 10].map((shed) => count(after(20, { shed, sheds: 0 }).events, 'shed'))).toEqual([0, 2]);
  });
});

describe('skin', () => {
  const lane = (middle) => `............ ............ ${middle} ............ ............`;

  test.each([
    [{ sheds: -2 }, '....SSooo>..'],
    [{ sheds: -2, skin: false }, '......ooo>..'],
  ])('with %o', (options, middle) => {
    const { world, play } = hunt(lane('..ooooo>....'), { skin: true, shed: 2, ...options });
    play(null, null);
    shows(world, lane(middle));
  });

  test('a snake that sheds to grow leaves its skin as the tail moves on', () => {
    const { world } = after(19, { skin: true, shed: 10, sheds: 3 });
    expect(draw(world)[13]).toContain('.SSS.');
  });

  test('never appears within two cells of the head', () => {
    expect(after(30, { skin: true, shed: 1, sheds: 0, size: 2 }).world.field.rows().join('')).not.toContain(
      '#',
    );
  });

  test.each([
    [false, 'You ran into your old skin.'],
    [true, ''],
  ])('counts as the body with cannibal %s', (cannibal, ending) => {
    const { world, play } = hunt('.o>S.', { cannibal });
    play(null);
    expect(world.ending).toEqual(saying(ending));
  });
});

describe('bugs', () => {
  test('bugs: so many are in the field, after a meal too', () => {
    expect(start(game, { bugs: 7 }).world.items).toHaveLength(7);
    const { world, play } = hunt('.o>G.G. .......', { bugs: 2 });
    play(null);
    expect(world.items).toHaveLength(2);
  });

  test('evade: an uneaten bug runs elsewhere', () => {
    const [first, last, fled] = [0, 9, 10].map((steps) => after(steps, { evade: 10 }).world.items[0].cell);
    expect(last).toBe(first);
    expect(fled).not.toBe(first);
  });

  test.each([
    [300, 2],
    [0, 0],
  ])('evade %i: %i escapes in 600 steps', (evade, escapes) => {
    expect(count(after(600, { evade }).events, 'hop')).toBe(escapes);
  });

  test.each([
    [{ evade: 5, maxEvasions: 3 }, 15],
    [{ maxMoves: 12 }, 12],
  ])('%o ends the game at step %i', (options, step) => {
    expect(after(40, options).world).toMatchObject({ phase: 'over', step });
  });
});

describe('the field', () => {
  test('width and height', () => {
    const { field, snakes } = start(game, { width: 12, height: 31 }).world;
    expect([field.width, field.height, field.point(snakes[0].head)]).toEqual([12, 31, [6, 15]]);
  });

  test.each([
    ['deadly', 'rock'],
    ['blockade', 'stump'],
  ])('obstacles: all of them fit, clear of the start, and a %s one is a %s', (obstacleKind, tile) => {
    for (let seed = 0; seed < 50; seed++) {
      const options = {
        width: 10,
        height: 10,
        obstacles: 20,
        obstacleKind,
        walls: 'deadly',
        randomStart: true,
      };
      const { field, own, snakes } = start(game, options, { seed }).world;
      const rocks = own.cells.filter((cell) => field.tile(cell) === tile);
      expect(rocks.filter((cell) => field.distance(cell, snakes[0].head) > 2)).toHaveLength(20);
    }
  });

  test.each([
    ['.o>R', 'dead'],
    ['.o>T', 'dazed'],
  ])('running on at %s leaves the snake %s', (board, mood) => {
    const { snake, play } = hunt(board);
    play(null);
    expect(snake.mood).toBe(mood);
  });

  test('randomStart: anywhere three cells or more from the walls', () => {
    const starts = Array.from({ length: 200 }, (_, seed) => {
      const { field, snakes } = start(game, { randomStart: true, width: 10, height: 10 }, { seed }).world;
      return field.point(snakes[0].head);
    });
    expect(new Set(starts.flat())).toEqual(new Set([3, 4, 5, 6]));
  });
});

describe('power-ups', () => {
  function powered(power, board) {
    const drawn = hunt(board, { grow: 0 });
    addItem(drawn.world, 'power-up', drawn.world.field.adjacent(drawn.snake.head, 'right'), power);
    drawn.play(null);
    return drawn;
  }

  test('come one at a time, in every kind, and fade when they are due', () => {
    const { events, world } = after(4000, { powerUps: true, evade: 0 });
    const faded = events.filter(({ type }) => type === 'leave');
    expect(new Set(faded.map(({ item }) => item.variant))).toEqual(
      new Set(['slow', 'ghost', 'shrink', 'double']),
    );
    const run = start(game, world.options, { seed: world.setup.seed });
    for (const command of straightOn(4000)) {
      const before = run.world.items.filter(({ kind }) => kind === 'power-up');
      const hasFaded = count(run.step(command), 'leave') > 0;
      expect([before.length <= 1, hasFaded]).toEqual([true, before[0]?.dueAt === run.world.step]);
    }
    expect(count(after(4000, {}).events, 'leave')).toBe(0);
  });

  test('slow, which counts down and ends', () => {
    const { world, play } = powered('slow', '...... oo>...');
    play(...straightOn(49));
    expect([Math.round(world.stepMs), world.effects[0].left]).toEqual([370, 1]);
    play(null);
    expect([world.stepMs, world.effects]).toEqual([231, []]);
  });

  test('double', () => {
    const { world, play } = powered('double', 'oo>.G.');
    play(null);
    expect(world.score).toBe(2);
  });

  test('shrink', () => {
    const { snake, play } = powered('shrink', '.......... oooooo>...');
    play(null, null);
    expect(snake.length).toBe(5);
    play(...straightOn(20));
    expect(snake.length).toBe(3);
  });

  test('a ghost passes through, and stays a ghost until it is out', () => {
    const { world, snake, play } = powered('ghost', '.......... oo>..SSS..');
    world.effects[0].left = 1;
    play(...straightOn(4));
    expect(snake.mood).toBe('ghost');
    play(null);
    expect([world.phase, snake.mood]).toEqual(['playing', 'calm']);
  });
});

describe('presets, goals and medals', () => {
  test.each([...game.presets, ...game.twists])('$id can be played', ({ options }) => {
    expect(after(2, options).world.phase).toBe('playing');
  });

  test('Drawing grows with every press', () => {
    const { world, snake } = after(100, presetOf('Drawing'));
    expect([world.isTurnBased, snake.length]).toEqual([true, 101]);
  });

  test.each([
    [{}, 'Eat bugs, and grow to 997 cells to win. Don’t run into yourself.'],
    [presetOf('Calming'), 'Eat bugs for as long as you like. Nothing can hurt you.'],
    [
      { grow: -1, wallTop: 'deadly' },
      'Eat bugs, and shrink away to nothing to win. Don’t run into a deadly wall or yourself.',
    ],
  ])('the goal of %o', (options, goal) => {
    expect(goalText(game, start(game, options).world.options)).toBe(goal);
  });

  test.each([
    [{}, 39, ['collector']],
    [{ bugs: 100 }, 39, []],
    [HERPETOLOGIST.options, 29, ['field-guide']],
  ])('a medal needs its preset (%#)', (options, score, medals) => {
    const { world, play } = hunt('.o>G..', options);
    world.score = score;
    expect(play(null).flatMap((event) => (event.type === 'medal' ? event.id : []))).toEqual(medals);
  });

  test('the status line', () => {
    const { world, play } = hunt('.o>G.. ....G.', { health: 3, maxMoves: 10 });
    play(null);
    expect(Object.fromEntries(game.status.map(({ id, read }) => [id, read(world)]))).toEqual({
      head: '3, 0',
      size: '3/997',
      bugs: '1',
      bug: '4, 1',
      growth: '+4',
      health: '3/3',
      evasions: '0',
      moves: '1',
      'evasions-left': null,
      'moves-left': '9',
    });
  });

  test('the status line names no winning size that the field cannot hold', () => {
    const { world } = start(game, { width: 24, height: 18 });
    expect(game.status.find(({ id }) => id === 'size').read(world)).toBe('1');
  });
});

describe('what cannot be played', () => {
  const TINY = { width: 10, height: 10 };

  test.each([
    [{ width: 9 }, 'width must be a whole number from 10 to 80, not "9".'],
    [{ wallTop: 'soft' }, 'wallTop must be same, wrap, deadly or blockade, not "soft".'],
    [{ wait: 0 }, 'wait must be from 30 to 5000, or negative for one step a press, not 0.'],
    [{ size: 20, maxSize: 20 }, 'size must be from 1 to 19 while maxSize is 20, not 20.'],
    [{ ...TINY, obstacles: 90 }, 'obstacles must be from 0 to 20 on a 10×10 field, not 90.'],
    [{ ...TINY, size: 100 }, 'size must be from 1 to 99 to fit on a 10×10 field, not 100.'],
    [
      { ...TINY, obstacles: 20, bugs: 80 },
      'bugs must be from 1 to 75 to fit beside the snake and rocks on a 10×10 field, not 80.',
    ],
    [
      { ...TINY, bugs: 30, evade: 1, wait: 50 },
      'evade must be 0 or at least 7 to keep 30 bugs from flickering at this speed, not 1.',
    ],
  ])('%o', (options, message) => {
    expect(() => start(game, options)).toThrow(message);
  });
});
