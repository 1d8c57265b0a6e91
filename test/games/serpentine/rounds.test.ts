import { describe, expect, test } from 'vitest';
import { itemInfo } from '../../../src/engine/events';
import { HATCH_STEPS } from '../../../src/games/serpentine/eggs';
import { STEPS_PER_HOP } from '../../../src/games/serpentine/frogs';
import { game } from '../../../src/games/serpentine/game';
import { enemiesOf, sizeOf } from '../../../src/games/serpentine/world';
import { start } from '../../support/boards';
import { eventTypes } from '../../support/rounds';
import { eventOf, onCorridor, onMaze } from '../../support/serpentine-boards';

/** The player stands at a fork, and so stays there. */
const nursery = (row) => `
  ##############
  #.......${row}#
  #.##.#######.#
  #pppP#######.#
  #.##.#######.#
  #............#
  ######=#######`;

describe('frogs and eggs', () => {
  test.each([
    ['the player eats a frog', 'ppP%..', 'pppP..', 250],
    ['the player eats a speckled egg', 'ppP8..', 'pppP..', 150],
    ['an enemy eats a frog', 'P...aA%.', '.P..aaA.', 0],
    ['an enemy eats a blue egg', 'P...aA0.', '.P..aaA.', 0],
    ['of two enemies only one gets the frog', 'P...aA%Bb', '.P..aaAb.', 0],
  ])('%s and grows', (_, before, after, score) => {
    const { world, play, row } = onCorridor(before);
    play(null);
    expect(row()).toBe(after);
    expect(world).toMatchObject({ score, items: [] });
  });

  test('each team passes over its own egg', () => {
    const { wait, row } = onCorridor('P0...A8..');
    expect(wait(2)).toEqual([]);
    expect(row()).toBe('.0P...8A.');
  });

  test.each(['0', '8'])('a frog hops over a wall onto an egg (%s) and eats it', (egg) => {
    const { world, wait, freeze } = onMaze(`
      #########
      #Z....%.#
      #.##.##.#
      #.ppP#${egg}.#
      #.##.#.##
      #......##
      #########`);
    freeze();
    const [frog, eaten] = world.items;
    expect(wait(STEPS_PER_HOP)).toContainEqual(
      expect.objectContaining({ type: 'eat', item: itemInfo(eaten), snake: null, points: 0 }),
    );
    expect(world.items).toEqual([frog]);
    expect(frog.cell).toBe(eaten.cell);
  });

  test('a frog hops in from the border, and leaves in time', () => {
    const { world, play, wait, freeze } = onMaze(nursery('....Z'));
    freeze();
    world.own.round.frogAt = 1;
    expect(eventTypes(play(null))).toEqual(['hop']);
    const [frog] = world.items;
    expect([frog.from, frog.cell].map((cell) => world.field.isSolid(cell))).toEqual([true, false]);
    expect(wait(frog.dueAt - 1).at(-1)).toMatchObject({ type: 'leave', item: itemInfo(frog) });
  });

  test('an egg costs the section that it is laid from, and each team has one at a time', () => {
    const { world, wait, freeze, draw } = onMaze(nursery('aaaaA'));
    freeze();
    Object.assign(world.own.round.layAt, { player: 1, enemy: 1 });
    expect(eventTypes(wait(50))).toEqual(['lay', 'lay']);
    expect([draw()[1], draw()[3]]).toEqual(['#.......8aaaA#', '#0ppP#######.#']);
  });

  test.each([
    ['at length 3', 'ppP.............'],
    ['just before a meeting', 'pppP....Aaa'],
  ])('the player lays no egg %s', (_, row) => {
    const { world, play } = onCorridor(row);
    world.own.round.layAt.player = 1;
    expect(play(null)).toEqual([]);
  });

  test('a speckled egg hatches into an enemy of length 2', () => {
    const { world, wait, freeze } = onMaze(nursery('aaaaA'));
    freeze();
    world.own.round.layAt.enemy = 1;
    expect(eventTypes(wait(HATCH_STEPS))).toEqual(['lay']);
    expect(eventTypes(wait(2))).toEqual(['hatch']);
    expect(enemiesOf(world)[1]).toMatchObject({ length: 2, owed: 0, mood: 'edible' });
  });

  test.each([
    ['three enemies are out', '8.ABC', 0],
    ['the player is within two cells', '8...A', -2],
  ])('it waits while %s', (_, row, shift) => {
    const { world, play, freeze } = onMaze(nursery(row));
    freeze();
    const [egg] = world.items;
    Object.assign(egg, { dueAt: 1, cell: egg.cell + shift });
    expect(play(null)).toEqual([]);
    expect(egg.dueAt).toBeGreaterThan(1);
  });
});

describe('rounds', () => {
  const lastEnemy = (egg) => `
    #########
    #ppP.Aa.#
    #.#####.#
    #${egg}......#
    ####=####`;

  test('every snake comes out of its gate at its full length', () => {
    const run = start(game);
    expect(run.world).toMatchObject({ phase: 'ready', lives: 3 });
    expect(run.world.snakes.map(sizeOf)).toEqual([3, 7, 7, 7]);
    expect(run.world.snakes.map(({ mood }) => mood)).not.toContain('edible');
    for (let step = 0; step < 3; step++) run.step(null);
    expect(run.world.snakes[0]).toMatchObject({ length: 3, entering: false });
  });

  test.each(['.', '8'])('the last enemy clears the level, whatever is unhatched (%s)', (egg) => {
    const { world, play } = onMaze(lastEnemy(egg));
    expect(eventOf(play(null), 'round-end').outcome).toBe('level-cleared');
    expect(world).toMatchObject({ level: 2, phase: 'ready', lives: 3, score: 900, items: [] });
    expect(world.snakes.map(sizeOf)).toEqual([3, 7, 7, 7]);
  });

  test('a blue egg at the end of the round hatches, goes home and is a life', () => {
    const { world, play, wait } = onMaze(lastEnemy('0'));
    expect(eventTypes(play(null))).toEqual(['swallow', 'hatch', 'exit-open', 'say']);
    const hatchling = world.snakes[1];
    expect(hatchling).toMatchObject({ team: 'player', mood: 'hatchling' });
    expect(wait(3)).toEqual([]);
    const { field } = world;
    expect(eventTypes(play(null))).toEqual(['extra-life', 'medal', 'round-end']);
    expect(field.tile(hatchling.head)).toBe('exit');
    expect(world).toMatchObject({ level: 2, lives: 4 });
  });

  test('a lost life takes the eggs, and the enemies keep their losses', () => {
    const { world, play } = onCorridor('0ppP.Aaaa8');
    play(null);
    expect(world).toMatchObject({ level: 1, lives: 2, items: [] });
    expect(world.snakes.map(sizeOf)).toEqual([3, 4, 1]);
  });

  test('the last life ends the game', () => {
    const { world, play } = onCorridor('ppP.Aaaa');
    world.lives = 1;
    play(null);
    expect(world).toMatchObject({ phase: 'over', lives: 0 });
  });

  test.each([
    [19_900, 0, 3],
    [19_950, 0, 4],
    [20_000, 1, 3],
    [49_950, 1, 4],
    [99_950, 2, 3],
  ])('extra lives come at 20,000 and 50,000: a bite at %i', (score, awards, lives) => {
    const { world, play } = onCorridor('ppPaaaA..');
    world.score = score;
    world.own.awards = awards;
    play(null);
    expect(world.lives).toBe(lives);
  });

  test('points rise with the level', () => {
    expect(eventOf(onCorridor('ppPaaaA..', { level: 6 }).play(null), 'bite').points).toBe(100);
  });

  test('level 20 has a medal, and level 99 wins', () => {
    expect(eventOf(onMaze(lastEnemy('.'), { level: 20 }).play(null), 'medal').id).toBe('twenty-mazes');
    const { world, play } = onMaze(lastEnemy('.'), { level: 99 });
    play(null);
    expect(world).toMatchObject({ phase: 'won', level: 99 });
  });
});
