import { expect, test } from 'vitest';
import { lookAt, visibleArea } from '../../src/render/camera';

const VIEWPORT = { width: 200, height: 100 };
const seen = (x, y, cellSize) =>
  visibleArea(lookAt({ field: { width: 40, height: 40 }, margin: 1, x, y }, VIEWPORT, cellSize), VIEWPORT);

test('the camera puts its target in the middle', () => {
  expect(seen(20, 12, 10)).toEqual({ left: 10, top: 7, right: 30, bottom: 17 });
});

test('it stops at the band round the field', () => {
  expect(seen(0, 40, 10)).toEqual({ left: -1, top: 31, right: 19, bottom: 41 });
});

test('it stands still where the cells fit and only the band does not', () => {
  expect([seen(20, 0, 2.45).top, seen(20, 40, 2.45).top]).toEqual([-1 / 2.45, -1 / 2.45]);
});

test('a field that fits one way is centred that way', () => {
  expect(seen(3, 20, 4)).toEqual({ left: -5, top: 7.5, right: 45, bottom: 32.5 });
});
