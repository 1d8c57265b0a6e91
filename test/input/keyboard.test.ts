import { expect, test } from 'vitest';
import { codeOf, shortcutKey } from '../../src/input/key-events';
import { keyName, learnKey } from '../../src/input/key-names';
import { watchKeyboard } from '../../src/input/keyboard';
import { FakeElement, open, send, useFakePage } from '../support/page-events';

useFakePage();

/** The game uses every key but X and the modifiers. */
function watch() {
  const log = [];
  open({
    key: (code) => !/^(KeyX|Alt|Meta|Control)/.test(code) && log.push(code) > 0,
    keyUp: (code) => log.push(`${code} up`),
    modifierTap: (code) => log.push(`${code} tapped`) > 0,
  });
  return { log, stop: watchKeyboard() };
}
const down = (code, fields = {}) => send(window, 'keydown', { code, ...fields });
const up = (code, fields = {}) => send(window, 'keyup', { code, ...fields });

test('a held key acts once and never scrolls the page, while an unused one is left alone', () => {
  const { log, stop } = watch();
  expect([down('ArrowUp'), down('ArrowUp', { repeat: true }), down('KeyX')]).toEqual([true, true, false]);
  stop();
  down('KeyW');
  expect(log).toEqual(['ArrowUp']);
});

test.each([
  ['KeyW', { ctrlKey: true }],
  ['ArrowLeft', { altKey: true }],
  ['F5', {}],
  ['Tab', {}],
  ['KeyW', { target: new FakeElement('input') }],
  ['Space', { target: new FakeElement('button') }],
])('%s with %o is the browser’s or the page’s', (code, fields) => {
  const { log } = watch();
  expect(down(code, fields)).toBe(false);
  expect(log).toEqual([]);
});

test('Alt is a tap only if no key came with it', () => {
  const { log } = watch();
  down('AltLeft', { altKey: true });
  down('KeyD', { altKey: true });
  up('AltLeft');
  expect(log).not.toContain('AltLeft tapped');
  down('AltLeft', { altKey: true });
  up('AltLeft');
  expect(log).toContain('AltLeft tapped');
});

test.each([
  ['Cmd is let go', () => [down('MetaLeft', { metaKey: true }), up('MetaLeft')]],
  ['the window loses the focus', () => send(window, 'blur')],
  ['a menu opens', () => send(window, 'contextmenu')],
  ['the page is hidden', () => send(window, 'visibilitychange')],
  ['a key-up names no key', () => up(undefined)],
  ['it is pressed again', () => down('KeyD')],
])('a key whose key-up never comes is released when %s', (_, happen) => {
  const { log } = watch();
  down('KeyD');
  happen();
  expect(log).toContain('KeyD up');
});

test('an arrow on a layer of the letters is released though the layer went first', () => {
  const { log } = watch();
  down('KeyS', { key: 'ArrowLeft' });
  up('KeyS', { key: 'i' });
  expect(log).toEqual(['ArrowLeft', 'ArrowLeft up']);
});

test('an event with no fields does nothing', () => {
  const { log } = watch();
  expect([down(undefined), down('', { key: 'Unidentified', keyCode: 229 })]).toEqual([false, false]);
  expect(log).toEqual([]);
});

test.each([
  ['US', { code: 'KeyZ', key: 'Z' }, 'KeyZ', 'z'],
  ['German', { code: 'KeyY', key: 'z' }, 'KeyY', 'z'],
  ['Dvorak', { code: 'KeyZ', key: ';' }, 'KeyZ', ';'],
  ['Russian', { code: 'KeyZ', key: 'я' }, 'KeyZ', 'z'],
  ['Arabic', { code: 'KeyB', key: 'لا' }, 'KeyB', 'b'],
  ['AZERTY’s top row', { code: 'Digit0', key: 'à' }, 'Digit0', '0'],
  ['an input method', { code: 'KeyW', key: 'Process', keyCode: 229 }, 'KeyW', 'w'],
  ['a dead key', { code: 'Equal', key: 'Dead' }, 'Equal', '='],
  ['the number pad, unlocked', { code: 'Numpad8', key: 'ArrowUp' }, 'Numpad8', 'arrowup'],
  ['Escape on Caps Lock', { code: 'CapsLock', key: 'Escape' }, 'Escape', 'escape'],
  ['no code', { code: '', key: 'w' }, 'KeyW', 'w'],
  ['no code for a space', { code: 'Unidentified', key: ' ' }, 'Space', ' '],
  ['no key', { code: 'Escape' }, 'Escape', 'escape'],
  ['only a key code', { keyCode: 37 }, 'ArrowLeft', 'arrowleft'],
  ['autofill', {}, '', ''],
])('%s: %o steers as %s, and is the shortcut "%s"', (_, event, code, shortcut) => {
  expect([codeOf(event), shortcutKey(event)]).toEqual([code, shortcut]);
});

test.each([
  [{ code: 'Semicolon', key: 'm' }, 'M'],
  [{ code: 'KeyF', key: 'а' }, 'А'],
  [{ code: 'Minus', key: 'ß' }, 'ß'],
  [{ code: 'Digit1', key: '&' }, '1'],
  [{ code: 'Slash', key: '?', shiftKey: true }, '/'],
  [{ code: 'BracketLeft', key: 'Dead' }, '['],
])('after %o the key is called %s', (event, name) => {
  learnKey(event);
  expect(keyName(event.code)).toBe(name);
});
