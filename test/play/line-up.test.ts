import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findKey, switchKeyCount, withKey } from '../../src/input/key-sets';
import { isVacant, join, leave, openLineUp, resize, unplug } from '../../src/play/line-up';

const KINDS = ['corner', 'keys', 'pad'];
const deviceOf = (text) => ({ kind: text.slice(0, -1), index: Number(text.at(-1)) });
const after = (lineUp, presses, joining) =>
  presses.split(' ').reduce((now, text) => join(now, deviceOf(text), joining), lineUp);
const show = (lineUp) =>
  lineUp
    .map((person) => KINDS.flatMap((kind) => (person[kind] === null ? [] : kind + person[kind])).join('+'))
    .join(' ');

test.each([
  ['one person, on any keys', 1, 'lobby', 'keys1 keys1', 'keys1'],
  ['seats follow the keys, not who was first', 1, 'lobby', 'keys1 keys0', 'keys0 keys1'],
  ['one tap seats a friend', 1, 'lobby', 'corner1 corner0', 'corner0 corner1'],
  [
    'devices mix, and a fifth finds no seat',
    1,
    'lobby',
    'pad2 keys0 corner3 pad0 keys2',
    'pad2 keys0 pad0 corner3',
  ],
  ['a link’s seats keep their corners', 2, 'given', 'pad0 keys1', 'corner0+pad0 corner1+keys1'],
  ['a stray key takes no seat in a match', 2, 'closed', 'keys2 corner3', 'corner0+keys0 corner1+keys1'],
])('%s', (_, people, joining, presses, expected) => {
  expect(show(after(openLineUp(people), presses, joining))).toBe(expected);
});

test.each(['pad3', 'keys2', 'corner1'])('%s can take the seat of an unplugged pad', (device) => {
  const lineUp = unplug(after(openLineUp(1), 'keys0 pad0 pad1', 'lobby'), 0);
  expect(lineUp.map(isVacant)).toEqual([false, true, false]);
  expect(show(after(lineUp, `pad1 ${device}`, 'closed'))).toBe(`keys0 ${device} pad1`);
});

test('whatever is pressed, there are one to four people, and no two share a profile or a device', () => {
  const index = fc.nat(3);
  const change = fc.oneof(
    fc.tuple(fc.constantFrom(...KINDS), index, fc.constantFrom('lobby', 'given', 'closed')).map(
      ([kind, index, joining]) =>
        (now) =>
          join(now, { kind, index }, joining),
    ),
    index.map((seat) => (now) => leave(now, seat)),
    index.map((pad) => (now) => unplug(now, pad)),
    index.map((count) => (now) => resize(now, count + 1)),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
      const lineUp = changes.reduce((now, apply) => apply(now), openLineUp(1));
      expect([1, 2, 3, 4]).toContain(lineUp.length);
      for (const part of ['profile', ...KINDS]) {
        const used = lineUp.map((person) => person[part]).filter((value) => value !== null);
        expect([...new Set(used)].filter(Number.isInteger)).toEqual(used);
      }
    }),
  );
});

test('a set of keys goes to two and back, round a key that another has taken meanwhile', () => {
  const two = { 1: switchKeyCount({}, 1) };
  expect([findKey('KeyA', two), findKey('KeyW', two)]).toEqual([{ set: 1, action: 'turn-left' }, null]);
  expect(switchKeyCount(two, 1)).toEqual({ up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' });
  const taken = { ...two, 0: { up: 'KeyW', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' } };
  expect(Object.values(switchKeyCount(taken, 1)).toSorted()).toEqual(['ArrowUp', 'KeyA', 'KeyD', 'KeyS']);
});

test('a key given to another action of its own set swaps with it', () => {
  expect(withKey({ left: 'KeyA', right: 'KeyD' }, 'left', 'KeyD')).toEqual({ left: 'KeyD', right: 'KeyA' });
});
