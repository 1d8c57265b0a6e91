import { expect, test } from 'vitest';
import { numberAsPack } from '../../../src/formats/levels/fit';

test.each([
  ['as imported', [5, 6, 7], [5, 6, 7]],
  ['after a move', [6, 5, 7], [5, 6, 7]],
  ['with one taken out', [5, 7], [5, 6]],
  ['with a new level added', [5, 6, 1], [5, 6, 7]],
  ['of new levels', [1, 1, 1], [1, 2, 3]],
  ['of nothing', [], []],
])('a pack %s, %j, is numbered %j', (_, numbers, expected) => {
  expect(numberAsPack(numbers.map((number) => ({ number }))).map(({ number }) => number)).toEqual(expected);
});
