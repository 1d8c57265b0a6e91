import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/serpentine/rules';
import { sizeOf } from '../../../src/games/serpentine/world';
import { rowsOf } from '../../support/boards';
import { eventTypes } from '../../support/rounds';
import { eventOf, onCorridor, onMaze } from '../../support/serpentine-boards';
import { saying } from '../../support/words';

describe('head to head', () => {
  test.each([
    ['on one cell', 'ppP.Aa..', 'pppP....'],
    ['swapping cells', 'ppPAa...', 'pppP....'],
  ])('the longer player eats the enemy and grows at once: %s', (_, before, after) => {
    const { world, play, row, P, A } = onCorridor(before);
    expect(A.mood).toBe('edible');
    expect(play(null)).toMatchObject([
      { type: 'swallow', cell: P.head, snake: { id: P.id }, victim: { id: A.id }, points: 400 },
    ]);
    expect(row()).toBe(after);
    expect(world).toMatchObject({ score: 400, lives: 3 });
  });

  test.each([
    ['equal, on one cell', 'ppP.Aaa', 'A tie goes to the enemy'],
    ['equal, swapping cells', 'ppPAaa.', 'A tie goes to the enemy'],
    ['shorter, on one cell', 'ppP.Aaaa', 'a longer enemy'],
    ['shorter, swapping cells', 'ppPAaaa.', 'a longer enemy'],
  ])('the player is eaten: %s', (_, before, cause) => {
    const { world, play, P, A } = onCorridor(before);
    expect(A.mood).toBe('calm');
    expect(rules.wouldCrash(world, null)).toBe(true);
    expect(rules.wouldCrash(world, 'left')).toBe(false);
    const events = play(null);
    expect(eventTypes(events)).toEqual(['swallow', 'crash', 'round-end']);
    expect(events[0]).toMatchObject({ snake: { id: A.id }, victim: { id: P.id }, points: 0 });
    expect(world).toMatchObject({
      lives: 2,
      phase: 'ready',
      score: 0,
      ending: saying(cause),
    });
  });

  test('an enemy of one section scores less and adds no length', () => {
    const { world, play, row, send, A } = onCorridor('ppP.A..');
    send(A, 'left');
    play(null);
    expect(row()).toBe('.ppP...');
    expect(world.score).toBe(100);
  });

  test('the player grows no longer than 7', () => {
    const { play, row } = onCorridor('ppppppP.Aaaaaa');
    expect(eventOf(play(null), 'medal').id).toBe('mouthful');
    expect(row()).toBe('.ppppppP......');
  });

  const crossroads = (below) => `
    #########
    #.......#
    #.##.##.#
    #ppP.Aa.#
    #.##B##.#
    #${below}...#
    #########`;

  test('two green heads on one cell are both eaten', () => {
    const { play, P, A, B } = onMaze(crossroads('Z..b'));
    expect(play(null).map(({ victim }) => victim.id)).toEqual([A.id, B.id]);
    expect(sizeOf(P)).toBe(5);
  });

  test('a green head is no help when an orange one comes to the same cell', () => {
    const { play, B } = onMaze(crossroads('..bb'));
    expect(play(null).filter(({ type }) => type === 'swallow')).toMatchObject([{ snake: { id: B.id } }]);
  });

  test('enemies pass through each other', () => {
    const { wait, row } = onCorridor('P.....aaA.Bb...');
    expect(wait(3)).toEqual([]);
    expect(row()).toBe('...P...BbaaA...');
  });
});

describe('tails', () => {
  test('a bite takes the last section, for points and no growth', () => {
    const { world, play, row, send, P, A } = onCorridor('ppPaaaaA..');
    send(A, null);
    expect(play(null)).toMatchObject([
      { type: 'bite', cell: P.head, snake: { id: P.id }, victim: { id: A.id }, points: 50 },
    ]);
    expect(row()).toBe('.ppPaaaA..');
    expect(world.score).toBe(50);
  });

  test('a tail is bitten as it leaves, and not from a cell farther back', () => {
    const { play, row } = onCorridor('ppPaaaaA...');
    expect(eventTypes(play(null, null))).toEqual(['bite']);
    expect(row()).toBe('..ppP.aaaA.');
  });

  test('an enemy bites the player, and stops to chew', () => {
    const { world, play, row } = onCorridor('aaaAppP.....', { skill: { chew: 2 } });
    expect(eventTypes(play(null, null, null, null))).toEqual(['bite']);
    expect(row()).toBe('..aaaA...pP.');
    expect(world).toMatchObject({ score: 0, lives: 3 });
  });

  test('a bite that makes an enemy shorter turns it green in the same step', () => {
    const { play, A } = onCorridor('ppPaaA..');
    expect(A.mood).toBe('calm');
    play(null);
    expect(A.mood).toBe('edible');
  });

  test('a bite that makes the player no longer turns a green enemy orange again', () => {
    const { play, A } = onCorridor('aAppP..');
    expect(A.mood).toBe('edible');
    play(null);
    expect(A.mood).toBe('calm');
  });

  test('a head-on meeting is judged by the lengths before a bite in the same step', () => {
    const { play, P, A } = onCorridor('bBppP.Aa');
    expect(play(null)).toMatchObject([
      { type: 'swallow', victim: { id: A.id } },
      { type: 'bite', victim: { id: P.id } },
    ]);
    expect(P.length).toBe(3);
  });

  test('biting off the only section ends an enemy', () => {
    const { world, play, A } = onCorridor('ppPA..');
    expect(eventTypes(play(null))).toEqual(['bite']);
    expect(world.snakes).not.toContain(A);
  });

  test('losing the only section costs a life', () => {
    const { world, play } = onCorridor('aaAP..');
    expect(rules.wouldCrash(world, null)).toBe(true);
    play(null);
    expect(world).toMatchObject({ lives: 2, ending: saying('An enemy bit off your last section.') });
  });

  test('two snakes can bite each other at once', () => {
    const { play, P, A } = onMaze(`
      #####
      #ppP#
      #p#a#
      #A#a#
      #aaa#
      #####`);
    expect(eventTypes(play(null))).toEqual(['bite', 'bite']);
    expect([P.length, A.length]).toEqual([3, 5]);
  });

  test('a tail that is still behind its gate cannot be bitten', () => {
    const { play, A } = onCorridor('ppPaA..');
    Object.assign(A, { entering: true, owed: 5 });
    expect(play(null)).toEqual([]);
  });
});

describe('bodies', () => {
  const crossing = `
    #########
    #...A...#
    #.##a##.#
    #ppPa...#
    #.##a##.#
    #..aa...#
    #########`;

  test('a head crosses the middle of an enemy unharmed', () => {
    const { play, send, draw, A } = onMaze(crossing);
    send(A, 'right');
    expect(play(null, null)).toEqual([]);
    expect(draw()).toEqual(
      rowsOf(`
        #########
        #...aaA.#
        #.##a##.#
        #..ppP..#
        #.##a##.#
        #.......#
        #########`),
    );
  });

  test('a head that runs down an enemy bites its tail once, in passing', () => {
    const { play, A } = onMaze(crossing);
    expect(eventTypes(play(null, 'down', null, null))).toEqual(['bite']);
    expect(A.length).toBe(5);
  });

  test('the player turns round over its own body', () => {
    const { play, row, P } = onCorridor('..ppppP');
    expect(play('left', null)).toEqual([]);
    expect(row()).toBe('....Ppp');
    expect(P.length).toBe(5);
    play(null, null);
    expect(row()).toBe('..Ppppp');
  });
});
