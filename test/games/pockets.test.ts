import { describe, expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { hasPockets } from '../../src/engine/pockets';
import { findReach } from '../../src/engine/reach';
import { RecordedGame } from '../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../src/engine/scene';
import { readText } from '../../src/formats/levels/text';
import { loadGame } from '../../src/games';
import { canHavePockets as hedgeMakesPockets } from '../../src/games/arena/hedge';
import { BUILT_IN_MAPS } from '../../src/games/arena/maps';
import { groundOf } from '../../src/games/arena/rounds';
import { canBlock } from '../../src/games/bug-hunt/ground';
import { game as classic } from '../../src/games/classic/game';
import { layLawn } from '../../src/games/classic/lawn';
import { GARDENS, plantGarden } from '../../src/games/oruga/gardens';
import { builtInLevels } from '../../src/games/slither/levels';
import { hasPocketsInside } from '../../src/games/slither/orchard';
import { tableLabel } from '../../src/i18n/game-words';
import { dailyGame } from '../../src/play/daily';
import { scoreTable } from '../../src/play/score-table';
import { draw, onBoard, rowsOf, start } from '../support/boards';
import { POCKETED, trappedFood } from '../support/pockets';

const [OPEN_LAWN] = readText(rowsOf('....... ....... ..@.... ....... ....... ....... .......').join('\n'));

/** Whether the autopilot's game ever has food that the snake could not get away from. */
async function hasTrap(id, request, steps) {
  const game = await loadGame(id);
  const run = new RecordedGame(game, parseSetup(game, request));
  const pilot = game.createPilot(run.setup.options);
  const { world } = run;
  let seen = '';
  while (!isFinished(world) && world.step < steps) {
    const now = `${world.field.revision} ${world.items.map(({ cell }) => cell)}`;
    if (now !== seen && trappedFood(world).length > 0) return true;
    seen = now;
    run.step(pilot(sceneOf(world)));
  }
  return false;
}

test.each([
  ['classic', { seed: 2, options: { flowers: true } }, 610],
  ['classic', { seed: 1, layouts: [POCKETED.lawn] }, 300],
  ['classic', { seed: 1, layouts: [POCKETED.lawn], options: { runaway: true, keys: true, apples: 3 } }, 300],
  ['slither', { seed: 1, layouts: [POCKETED.orchard] }, 300],
  ['arena', { seed: 1, layouts: [POCKETED.lawn] }, 200],
  [
    'bug-hunt',
    { seed: 1, options: { width: 24, height: 18, obstacles: 86, bugs: 60, size: 30, walls: 'deadly' } },
    40,
  ],
])('%s set a trap under its first rules, and sets none now (%#)', async (id, request, steps) => {
  expect(await hasTrap(id, { ...request, rules: 1 }, steps)).toBe(true);
  expect(await hasTrap(id, request, steps)).toBe(false);
});

test.each([
  [1, '..B'],
  [2, '...'],
])(
  'under the rules %i of Frogs, a brick that would leave a frog in a pocket gives %s',
  async (rules, row) => {
    const board = 'F.F...... ......... B........ ......... ....oooo>';
    const { world, play } = onBoard(await loadGame('frogs'), board, { bricks: 50 }, { rules });
    world.random.percent = () => true;
    world.items[1].dueAt = 1;
    play('up');
    expect(draw(world, { items: false })[0].slice(0, 3)).toBe(row);
  },
);

test('an apple hops out of a pocket that the snake has outgrown', () => {
  const { world, play } = onBoard(classic, '.....#..A oo>A..... .....#... .....####', { flowers: true });
  const [inPocket] = world.items;
  play(null);
  expect(world.field.x(inPocket.cell)).toBeLessThan(5);
});

test('skin is not laid where it would make a pocket', async () => {
  const game = await loadGame('bug-hunt');
  const canClose = (rules) => {
    const { world } = onBoard(
      game,
      '...... ...... S..... ...... .....>',
      { skin: true, shed: 9, walls: 'deadly' },
      { rules },
    );
    return canBlock(world, 2);
  };
  expect([canClose(1), canClose(2)]).toEqual([true, false]);
});

describe('a setup that plays as it did keeps the first rules, and so its table', () => {
  test.each([
    ['classic', {}, [], 1],
    ['classic', { maze: 'rings', keys: true, runaway: true }, [], 1],
    ['classic', {}, [OPEN_LAWN], 1],
    ['classic', { flowers: true }, [], 2],
    ['classic', { keys: true, apples: 3 }, [], 2],
    ['classic', {}, [POCKETED.lawn], 2],
    ['slither', {}, [], 1],
    ['slither', {}, [POCKETED.orchard], 2],
    ['frogs', { bricks: 0 }, [], 1],
    ['frogs', { bricks: 50 }, [], 2],
    ['bug-hunt', {}, [], 1],
    ['bug-hunt', { obstacles: 9, cannibal: true }, [], 1],
    ['bug-hunt', { obstacles: 9 }, [], 2],
    ['arena', { map: 'roses' }, [], 1],
    ['arena', { rivals: 1 }, [OPEN_LAWN], 1],
    ['arena', {}, [POCKETED.lawn], 2],
  ])('%s %j (%#)', async (id, options, layouts, rules) => {
    const game = await loadGame(id);
    const { setup } = start(game, options, { layouts });
    const { key } = scoreTable(game, setup, false);
    expect(setup.rules).toBe(rules);
    expect(tableLabel(game, key).endsWith('Rules 2')).toBe(rules === 2);
    expect(key === scoreTable(game, { ...setup, rules: 1 }, false).key).toBe(rules === 1);
  });

  test('Frogs keeps its standard table, where a pocket is all but unknown', async () => {
    const game = await loadGame('frogs');
    const { setup } = start(game);
    expect([setup.rules, scoreTable(game, setup, false).key]).toEqual([2, '']);
  });

  test('no built-in orchard, garden or map has a pocket', () => {
    expect(builtInLevels().filter(hasPocketsInside)).toEqual([]);
    for (let k = 0; k < GARDENS; k++) expect(hasPockets(plantGarden(k))).toBe(false);
    for (const map of BUILT_IN_MAPS) expect(hedgeMakesPockets(groundOf(map), true), map.name).toBe(false);
  });

  test('nor has a lawn, and it keeps the first rules with keys exactly where one lock can make none', () => {
    const choices = (option) => classic.options.find(({ name }) => name === option).choices;
    for (const size of ['small', 'normal'])
      for (const walls of choices('walls'))
        for (const maze of choices('maze')) {
          const { setup } = start(classic, { size, walls, maze, keys: true });
          const { field, body } = layLawn(setup, 1);
          expect(hasPockets(field)).toBe(false);
          // Each lawn is the same in its four quarters.
          const quarter = field
            .cellsWith('open')
            .filter((cell) => 2 * field.x(cell) < field.width && 2 * field.y(cell) < field.height);
          const open = field.cellsWith('open').length;
          const makesPocket = quarter.some((cell) => {
            field.setTile(cell, 'wall');
            const isAllowed = cell !== body[0] && findReach(field, body[0]).fertileCells.length === open - 1;
            const has = isAllowed && hasPockets(field, body[0]);
            field.setTile(cell, 'open');
            return has;
          });
          expect(setup.rules, `${size} ${walls} ${maze}`).toBe(makesPocket ? 2 : 1);
        }
  });

  test('one rock may lie where it could before', async () => {
    const game = await loadGame('bug-hunt');
    for (const walls of ['deadly', 'wrap']) {
      const [before, now] = [1, 2].map(
        (rules) => start(game, { width: 10, height: 10, obstacles: 2, walls }, { rules }).world,
      );
      for (const world of [before, now])
        for (const rock of world.own.rocks) world.field.setTile(rock, 'open');
      for (const cell of now.own.cells) expect(canBlock(now, cell)).toBe(canBlock(before, cell));
    }
  });
});

test('the daily game takes the new rules from 8 January 2027', () => {
  const classicDays = ['2027-01-02', '2027-01-08', '2027-02-02'].map((date) => dailyGame(date));
  expect(classicDays.map(({ game, rules }) => `${game} ${rules}`)).toEqual([
    'classic 1',
    'classic 2',
    'classic 2',
  ]);
});
