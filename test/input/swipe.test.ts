import { expect, test } from 'vitest';
import { blockBrowserGestures, watchSwipes } from '../../src/input/swipe';
import { FakeElement, open, send, useFakePage } from '../support/page-events';

useFakePage();

function watch(inside = '', diagonals = false) {
  const surface = new FakeElement(inside);
  const log = [];
  watchSwipes();
  blockBrowserGestures();
  open({
    diagonals: () => diagonals,
    swipe: (direction, again) => log.push(again ? `${direction} again` : direction),
    tap: () => log.push('tap'),
  });
  const pointer = (type, [clientX, clientY], pointerId = 1) =>
    send(window, `pointer${type}`, { target: surface, clientX, clientY, pointerId, button: 0, buttons: 1 });
  function drag(path) {
    const points = path.split(' ').map((point) => point.split(',').map(Number));
    pointer('down', [0, 0]);
    for (const point of points) pointer('move', point);
    pointer('up', points.at(-1));
    return log;
  }
  return { surface, log, pointer, drag };
}

test.each([
  ['a wobble is a tap', '5,5', ['tap']],
  ['one drag chains turns', '16,0 32,0 32,-16', ['right', 'right again', 'up']],
  ['a slanting drag does not zigzag', '13,12 25,25 38,37', ['right']],
])('%s', (_, path, expected) => expect(watch().drag(path)).toEqual(expected));

test('with diagonals a slanting swipe is one', () => {
  expect(watch('', true).drag('20,-20')).toEqual(['up-right']);
});

test('each finger has its own drag, which fires before it lifts', () => {
  const { log, pointer } = watch();
  pointer('down', [0, 0], 1);
  pointer('down', [200, 0], 2);
  pointer('move', [0, 20], 1);
  pointer('move', [180, 0], 2);
  expect(log).toEqual(['down', 'left']);
});

test('a touch on a button is no tap, and one on a turn button no swipe', () => {
  expect(watch('button').drag('1,1')).toEqual([]);
  expect(watch('[data-no-swipe]').drag('40,0')).toEqual([]);
});

test.each([
  ['', true],
  ['button [data-action]', true],
  ['button', false],
])('a touch inside "%s" is kept from the browser: %s', (inside, kept) => {
  expect(send(window, 'touchstart', { target: watch(inside).surface })).toBe(kept);
});
