import fc from 'fast-check';
import { expect, test } from 'vitest';
import { obstacleAhead } from '../../src/engine/collision';
import { Field } from '../../src/engine/field';
import { pickFoodCell } from '../../src/engine/placement';
import { findReach } from '../../src/engine/reach';
import { Snake } from '../../src/engine/snake';
import { game } from '../../src/games/classic/game';
import { onBoard, rowsOf } from '../support/boards';

test('food grows neither behind walls nor in a dead end', () => {
  const { world, snake } = onBoard(
    game,
    `>..#..
     ...#..
     #.####
     #...##`,
  );
  const { fertile } = findReach(world.field, snake.head);
  expect([...fertile].join('').match(/.{6}/g)).toEqual(rowsOf(`111000 111000 000000 000000`));
});

test('each free cell is equally likely', () => {
  const { world } = onBoard(game, `987654 ..<123 ......`);
  const counts = new Map();
  for (let draws = 0; draws < 8000; draws++) {
    const cell = pickFoodCell(world);
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual([6, 7, 12, 13, 14, 15, 16, 17]);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('a diagonal step may pass one corner, but not slip between two', () => {
  const one = onBoard(game, `#. >.`);
  expect(obstacleAhead(one.world.field, one.snake, 'up-right', 'solid')).toBeNull();
  const two = onBoard(game, `#. >#`);
  expect(obstacleAhead(two.world.field, two.snake, 'up-right', 'solid')).toBe('wall');
});

test('a snake’s ring buffer behaves as a plain list would', () =>
  fc.assert(
    fc.property(
      fc.array(fc.record({ cell: fc.nat(8), grows: fc.boolean(), cut: fc.nat(9) }), {
        maxLength: 200,
        size: 'max',
      }),
      (moves) => {
        const snake = new Snake(1, 'player', new Field(3, 3), [0], 'up');
        const list = [0];
        for (const [step, { cell, grows, cut }] of moves.entries()) {
          snake.owed = Number(grows);
          snake.advance(cell, step);
          list.unshift(cell);
          if (!grows) list.pop();
          if (cut === 0 && list.length > 1) expect(snake.cut(1)).toEqual([list.pop()]);
        }
        expect(snake.cells()).toEqual(list);
        for (let cell = 0; cell < 9; cell++)
          expect(snake.count(cell)).toBe(list.filter((other) => other === cell).length);
      },
    ),
  ));
