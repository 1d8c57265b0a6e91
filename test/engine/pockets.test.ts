import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { hasPockets, hasRoom, pocketsOf } from '../../src/engine/pockets';
import { findReach } from '../../src/engine/reach';
import { toField } from '../../src/engine/to-field';
import { readText } from '../../src/formats/levels/text';
import { rowsOf } from '../support/boards';

/** Marks with `o` where food suits a snake of that length, and with `-` where only a pocket forbids it. */
function ground(board, length, ...settings) {
  const [level] = readText([...settings, ...rowsOf(board)].join('\n'));
  const field = toField(level);
  const reach = findReach(field, field.cell(...level.start));
  const { room } = pocketsOf(field, reach);
  const marks = [...level.rows.join('')].map((symbol, cell) => {
    if (!reach.fertile[cell]) return symbol;
    return hasRoom(room, cell, length) ? 'o' : '-';
  });
  return marks.join('').match(new RegExp(`.{${field.width}}`, 'g'));
}

test('a loop behind one cell gets no food, and its mouth does', () => {
  expect(ground('..#... ...... #..... ....@.', 4)).toEqual(rowsOf('--#ooo -ooooo #ooooo .ooooo'));
});

test('a room behind a door, and the way to it, get food until the snake would fill more than half of it', () => {
  const board = '....##... ......... @...##... ....#####';
  expect(ground(board, 4)).toEqual(rowsOf('oooo##ooo ooooooooo oooo##ooo oooo#####'));
  expect(ground(board, 5)).toEqual(rowsOf('oooo##--- oooo----- oooo##--- oooo#####'));
});

test('a small room on the way to a large one has the room of that one, and a start in a pocket changes nothing', () => {
  const board = '.....#..#.... ............. .....####.... .....####@...';
  expect(ground(board, 8)).toEqual(rowsOf('ooooo#oo#oooo ooooooooooooo ooooo####oooo ooooo####oooo'));
  expect(ground(board, 9)).toEqual(rowsOf('ooooo#--#---- ooooo-------- ooooo####---- ooooo####----'));
});

test('a second way out, round an edge or through a warp, makes it no pocket', () => {
  const board = '....#.. @...... ....#.. ....###';
  expect(ground(board, 9)[0]).toBe('oooo#--');
  expect(ground(board, 9, 'edges: wrap')[0]).toBe('oooo#oo');
  expect(ground(board, 9, 'warp: 6,2 -> 0,3')[0]).toBe('oooo#oo');
});

test('a room that warps only lead into gets no food', () => {
  const warps = ['warp: 0,0 -> 5,0', 'warp: 0,3 -> 6,1'];
  expect(ground('....#.. ....#.. .@..### ....###', 1, ...warps)).toEqual(
    rowsOf('.ooo#-- oooo#-- oooo### .ooo###'),
  );
});

test('the largest field is walked whole', () => {
  const [level] = readText(Array(128).fill('.'.repeat(128)).join('\n'));
  expect(hasPockets(toField(level))).toBe(false);
});

/** Tries every way: whether a snake that enters by `mouth` can pass `food` and come out again. */
function canFetch(field, mouth, food, length) {
  const states = new Map([[`${mouth}`, { body: [mouth], isFed: false }]]);
  for (const { body, isFed } of states.values())
    for (const way of STRAIGHT_DIRECTIONS) {
      const next = field.next(body[0], way);
      if (next < 0 || field.isSolid(next) || body.includes(next)) continue;
      if (next === mouth && isFed) return true;
      if (field.x(next) <= field.x(mouth)) continue;
      const state = { body: [next, ...body.slice(0, length - 1)], isFed: isFed || next === food };
      if (!states.has(`${state.body} ${state.isFed}`)) states.set(`${state.body} ${state.isFed}`, state);
    }
  return false;
}

test('whatever a pocket holds can really be fetched', () => {
  let fetched = 0;
  const walls = fc.uniqueArray(fc.nat(19), { maxLength: 6 });
  fc.assert(
    fc.property(walls, (walls) => {
      const pocket = Array.from({ length: 20 }, (_, at) => (walls.includes(at) ? '#' : '.')).join('');
      const rows = pocket.match(/.{5}/g).map((row, y) => `......${y === 1 ? '.' : '#'}${row}`);
      const field = toField(readText(rows.join('\n'))[0]);
      const reach = findReach(field, 0);
      const { room } = pocketsOf(field, reach);
      for (const cell of reach.fertileCells.filter((each) => field.x(each) > 6)) {
        const length = Math.floor(room[cell] / 2);
        expect(hasRoom(room, cell, length + 1)).toBe(false);
        expect(canFetch(field, field.cell(6, 1), cell, length), `${rows} ${cell}`).toBe(true);
        fetched++;
      }
    }),
    { numRuns: 12 },
  );
  expect(fetched).toBeGreaterThan(20);
});
