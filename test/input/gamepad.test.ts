import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchGamepads } from '../../src/input/gamepads';
import { open, send, useFakePage } from '../support/page-events';

const [A, LEFT_SHOULDER, START, UP, RIGHT] = [0, 4, 9, 12, 15];
let pads = [];
let log = [];

useFakePage();
beforeEach(() => {
  vi.useFakeTimers();
  [pads, log] = [[], []];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  watchGamepads((input) => log.push(`menus ${input.direction ?? input.button}`));
  open({
    gamepad: (input, pad) => log.push(`${pad} ${input.direction ?? input.button}`) > 0,
    unplugged: (pad) => log.push(`${pad} unplugged`),
  });
});
afterEach(() => vi.useRealTimers());

const wait = (ms = 100) => vi.advanceTimersByTime(ms);

function plugIn(fields = {}) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: pads.length, id: 'Pad', mapping: 'standard', axes: [0, 0, 0, 0], buttons, ...fields };
  pads.push(pad);
  send(window, 'gamepadconnected', { gamepad: pad });
  wait();
  return pad;
}

function unplug(pad) {
  pads[pad.index] = null;
  send(window, 'gamepaddisconnected', { gamepad: pad });
  wait();
}

/** Presses the button on all these pads at once. */
function press(button, ...pressedPads) {
  for (const pressed of [true, false]) {
    for (const pad of pressedPads) pad.buttons[button].pressed = pressed;
    wait();
  }
}

function tilt(pad, axes) {
  Object.assign(pad.axes, axes);
  wait();
}

test('each of four pads reports under its own number, once a press', () => {
  const four = [plugIn(), plugIn(), plugIn(), plugIn()];
  for (const [index, button] of [UP, RIGHT, LEFT_SHOULDER, START].entries()) press(button, four[index]);
  unplug(four[2]);
  expect(log).toEqual(['0 up', '1 right', '2 left-shoulder', '3 start', '2 unplugged']);
});

test('a stick has a dead zone, and keeps its direction on the border of the next', () => {
  const pad = plugIn();
  for (const axes of [
    [0.3, 0.2],
    [0.9, 0],
    [0.7, 0.72],
    [0, 1],
  ])
    tilt(pad, axes);
  expect(log).toEqual(['0 right', '0 down']);
});

test('the newest context goes first and may pass an input on, but a dialog leaves it to the menus', () => {
  open({ gamepad: (input) => 'direction' in input });
  const pad = plugIn();
  press(UP, pad);
  press(A, pad);
  open({ modal: { current: document.body } });
  open({ gamepad: () => true });
  press(RIGHT, pad);
  expect(log).toEqual(['0 confirm', 'menus right']);
});

test('where the host forbids gamepads there are none', () => {
  navigator.getGamepads = () => {
    throw new DOMException('Forbidden', 'SecurityError');
  };
  plugIn();
  expect(vi.getTimerCount()).toBe(0);
});

test('nothing is polled once the last pad has gone', () => {
  unplug(plugIn());
  expect(vi.getTimerCount()).toBe(0);
});

const unmapped = (buttons, axes) => ({
  mapping: '',
  axes,
  buttons: Array.from({ length: buttons }, () => ({ pressed: false })),
});

test('a pad that is listed twice acts once, under one number, whichever listing is first', () => {
  const [pad, copy] = [plugIn(), plugIn({ id: 'Virtual pad' })];
  press(LEFT_SHOULDER, pad, copy);
  for (const each of [copy, pad]) {
    each.buttons[UP].pressed = true;
    wait(16);
  }
  wait();
  unplug(copy);
  expect(log).toEqual(['0 left-shoulder', '0 up']);
});

test('the unmapped listing of a doubled pad gives way, though it numbers its buttons otherwise', () => {
  const [raw, pad] = [plugIn(unmapped(14, [0, 0])), plugIn()];
  raw.buttons[1].pressed = true;
  press(A, pad);
  expect(log).toEqual(['1 confirm']);
});

test('two pads of one make stay two, however often they then press together', () => {
  const two = [plugIn(), plugIn()];
  press(A, two[0]);
  for (let count = 0; count < 20; count++) press(LEFT_SHOULDER, ...two);
  expect(log.filter((line) => line === '0 left-shoulder')).toHaveLength(20);
  expect(log.filter((line) => line === '1 left-shoulder')).toHaveLength(20);
});

test('two pads whose first presses came together are told apart by the next', () => {
  const two = [plugIn(), plugIn()];
  press(A, ...two);
  press(A, two[1]);
  press(UP, ...two);
  expect(log).toEqual(['0 confirm', '1 confirm', '0 up', '1 up']);
});

test('an unmapped Xbox pad steers by axes 6 and 7, rests its triggers at -1, and has Start at 7', () => {
  const pad = plugIn(unmapped(11, [0, 0, -1, 0, 0, -1, -1, 0]));
  tilt(pad, { 6: 0, 7: 1 });
  for (const button of [6, 7, 9]) press(button, pad);
  expect(log).toEqual(['0 left', '0 down', '0 start']);
});

test.each([9 / 7, 23 / 7])('a hat that rests at %d steers, and the logo button does not', (rest) => {
  const pad = plugIn(unmapped(16, [0, 0, 0, 0, 0, 0, 0, 0, 0, rest]));
  for (const value of [-1, -3 / 7, rest, 1 / 7, 5 / 7, rest]) tilt(pad, { 9: value });
  press(UP, pad);
  expect(log).toEqual(['0 up', '0 right', '0 down', '0 left']);
});

test('a d-pad that also moves the stick acts once', () => {
  const pad = plugIn();
  pad.axes[0] = 1;
  press(RIGHT, pad);
  expect(log).toEqual(['0 right']);
});

test.each([
  ['a fingerprint reader', { id: 'uinput-fpc', axes: [-1, 0] }],
  ['a motion sensor', unmapped(0, [0, -1, 0.3])],
  ['pedals', unmapped(4, [1, 1, 1])],
  ['a mouse', { ...unmapped(0, Array(8).fill(-1)), buttons: [{ pressed: true }, { pressed: false }] }],
])('%s neither steers nor pauses the game by leaving', (_, fields) => {
  const [other, pad] = [plugIn(fields), plugIn()];
  press(UP, pad);
  unplug(other);
  expect(log).toEqual(['1 up']);
});
