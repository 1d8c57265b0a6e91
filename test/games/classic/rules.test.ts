import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { itemInfo } from '../../../src/engine/events';
import { allEdges } from '../../../src/engine/field';
import { findReach } from '../../../src/engine/reach';
import { sceneOf } from '../../../src/engine/scene';
import { stateOf } from '../../../src/engine/state';
import { readText } from '../../../src/formats/levels/text';
import { game } from '../../../src/games/classic/game';
import { draw, onBoard, rowsOf, start } from '../../support/boards';
import { saying } from '../../support/words';

const stateAtStart = (options) => {
  const run = start(game, options);
  return stateOf(run.setup, run.world);
};

async function playUntil(run, done) {
  const pilot = game.createPilot(run.setup.options);
  const events = [];
  while (!done(run.world) && !['over', 'won'].includes(run.world.phase))
    events.push(...run.step(pilot(sceneOf(run.world))));
  return events;
}

describe('the start', () => {
  test.each([
    ['small', 10, 9],
    ['normal', 17, 15],
    ['large', 24, 21],
  ])('a %s lawn is %i×%i open cells, with a snake of 3 left of the centre', (size, width, height) => {
    const state = stateAtStart({ size });
    expect(state.rows).toEqual(Array(height).fill('.'.repeat(width)));
    const [{ cells, heading }] = state.snakes;
    const [x, y] = cells[0];
    expect(cells).toEqual([
      [x, y],
      [x - 1, y],
      [x - 2, y],
    ]);
    expect([heading, x < width / 2, x >= 2, y]).toEqual(['right', true, true, (height - 1) / 2]);
  });

  test('the defaults', () => {
    expect(start(game).setup.options).toEqual({
      size: 'normal',
      speed: 'normal',
      apples: 1,
      walls: 'deadly',
      flowers: false,
      bonus: false,
      maze: 'none',
      portals: false,
      keys: false,
      toadstools: false,
      runaway: false,
      flip: false,
      night: false,
      sprint: false,
      gentle: false,
      basket: false,
    });
    expect(stateAtStart({})).toMatchObject({
      phase: 'ready',
      score: 0,
      lives: 1,
      foodLeft: null,
      timer: null,
      edges: allEdges('deadly'),
    });
  });

  test('each speed is quicker than the last', () => {
    expect(['slow', 'normal', 'fast'].map((speed) => stateAtStart({ speed }).stepMs)).toEqual([190, 135, 90]);
  });

  test.each([1, 3, 5])('%i apples lie on the lawn, before and after eating', async (apples) => {
    const run = start(game, { apples });
    expect(run.world.items).toHaveLength(apples);
    await playUntil(run, ({ score }) => score === 6);
    expect(run.world.items).toHaveLength(apples);
  });
});

describe('a step', () => {
  test('an apple gives a point and a cell, in the step that eats it', () => {
    const { world, play } = onBoard(game, `oo>A.. ......`);
    play(null);
    expect(draw(world, { items: false })).toEqual(rowsOf(`ooo>.. ......`));
    play(null);
    expect(draw(world, { items: false })[0].slice(0, 5)).toBe('.ooo>');
    expect(world.score).toBeGreaterThanOrEqual(1);
  });

  test('a turn into the neck is ignored', () => {
    const { world, play } = onBoard(game, `oo>..`);
    play('left');
    expect(draw(world)).toEqual(['.oo>.']);
  });

  test('the turn commands are from the snake’s point of view', () => {
    const { world, play } = onBoard(game, `.o. .v. ...`);
    play('turn-left');
    expect(draw(world)).toEqual(rowsOf(`... .o> ...`));
  });

  test('the cell that the tail is leaving is safe; any other is not', () => {
    const chasing = onBoard(game, `32 <1`);
    chasing.play('up');
    expect(chasing.world.phase).toBe('playing');
    const biting = onBoard(game, `432 .<1`);
    biting.play('up');
    expect(biting.world).toMatchObject({ phase: 'over', lives: 0, ending: saying('You ran into yourself.') });
  });

  test('an edge kills, unless it wraps', () => {
    const deadly = onBoard(game, `.oo>`);
    deadly.play(null);
    expect(deadly.world.phase).toBe('over');
    const wrapping = onBoard(game, `..o>`, { walls: 'wrap' });
    wrapping.play(null);
    expect(draw(wrapping.world)).toEqual(['>..o']);
  });

  test('filling the field wins', () => {
    const { world, play } = onBoard(game, `1>A 234`);
    const events = play(null);
    expect(world.phase).toBe('won');
    expect(events).toContainEqual({ type: 'medal', id: 'full-lawn', seats: [0], step: world.step });
  });
});

describe('flowers', () => {
  test('one springs up after every second apple', async () => {
    const run = start(game, { flowers: true });
    for (let apples = 1; apples <= 8; apples++) {
      await playUntil(run, ({ score }) => score === apples);
      expect(run.world.field.rows().join('').replaceAll('.', '')).toHaveLength(Math.floor(apples / 2));
    }
  });

  test('they never cut the lawn in two, or come within two cells of the head', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const run = start(game, { flowers: true, size: 'small' }, { seed });
        const { world } = run;
        const pilot = game.createPilot(run.setup.options);
        while (world.step < 500 && world.lives > 0) {
          for (const { cell } of run.step(pilot(sceneOf(world))).filter(({ type }) => type === 'sprout')) {
            const { head } = world.snakes[0];
            expect(world.field.distance(head, cell)).toBeGreaterThan(2);
            expect(findReach(world.field, head).fertileCells).toHaveLength(
              world.field.rows().join('').replaceAll('#', '').length,
            );
          }
        }
        expect(world.field.revision).toBeGreaterThan(3);
      }),
      { numRuns: 12 },
    ));
});

describe('the butterfly', () => {
  async function withButterfly() {
    const run = start(game, { bonus: true, walls: 'wrap' });
    await playUntil(run, ({ items }) => items.some(({ kind }) => kind === 'butterfly'));
    return { run, butterfly: run.world.items.find(({ kind }) => kind === 'butterfly') };
  }

  test.each([
    [1, 5],
    [8, 4],
    [39, 1],
  ])('after %i steps it is worth %i', async (age, points) => {
    const { run, butterfly } = await withButterfly();
    const { world } = run;
    expect(world.score).toBe(5);
    world.step += age - 1;
    butterfly.cell = world.field.next(world.snakes[0].head, world.snakes[0].heading);
    expect(run.step(null)).toContainEqual(
      expect.objectContaining({ type: 'eat', item: itemInfo(butterfly), points }),
    );
  });

  test('it leaves after 40 steps', async () => {
    const { run, butterfly } = await withButterfly();
    run.world.step += 39;
    expect(run.step(null)).toMatchObject([{ type: 'leave', item: itemInfo(butterfly) }]);
  });
});

describe('a level of the player’s own', () => {
  const level = (grid, rest = {}) => [
    { ...readText(`heading: right\n${rowsOf(grid).join('\n')}`)[0], ...rest },
  ];

  test('the snake unrolls where there is no room behind the start', () => {
    const run = start(game, {}, { layouts: level(`#@.... ......`) });
    run.world.items = [];
    run.step(null);
    run.step(null);
    run.step(null);
    expect(draw(run.world)[0]).toBe('#.oo>.');
  });

  test('a warp carries the head, and a pair lets it out on the far side', () => {
    const warps = [
      { from: [3, 0], size: 1, to: [1, 2] },
      { from: [1, 2], size: 1, to: [3, 0] },
    ];
    const run = start(game, {}, { layouts: level(`..@.. ..... .....`, { warps }) });
    run.world.items = [];
    expect(run.step(null)).toEqual([{ type: 'warp', cell: 3, step: 1 }]);
    expect(draw(run.world)).toEqual(rowsOf(`.oo.. ..... ..>..`));
  });

  test('a warp that leads anywhere leaves room to react', () =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const layouts = level(`..@..... ...#.... ........`, { warps: [{ from: [3, 0], size: 1, to: null }] });
        const run = start(game, {}, { layouts, seed });
        run.step(null);
        expect(run.world.snakes[0].head).not.toBe(3);
        run.step(null);
        run.step(null);
        expect(run.world.phase).toBe('playing');
      }),
    ));

  test('a blockade stops the snake until it is turned', () => {
    const run = start(game, {}, { layouts: level(`..@ ...`, { edges: allEdges('blockade') }) });
    run.world.items = [];
    run.step(null);
    run.step(null);
    expect(draw(run.world)).toEqual(rowsOf(`oo> ...`));
    run.step('down');
    expect(draw(run.world)).toEqual(rowsOf(`.oo ..v`));
  });

  test('a snake that turned into a blockade cannot then turn into its neck, but may turn away', () => {
    const run = start(game, {}, { layouts: level(`..@.. .....`, { edges: allEdges('blockade') }) });
    run.world.items = [];
    for (const command of ['up', 'left', 'down']) run.step(command);
    expect(draw(run.world)).toEqual(rowsOf(`.oo.. ..v..`));
  });

  test('a level with no start is refused', () => {
    expect(() => start(game, {}, { layouts: level(`..@ ...`, { start: null }) })).toThrow(
      'Level 1 cannot be played in Classic: it has no start.',
    );
  });
});
