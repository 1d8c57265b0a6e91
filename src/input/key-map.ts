import { KEY_ACTIONS, type Settings } from '../storage/settings-schema';
import type { Action } from './actions';
import { codeOfLetter } from './key-names';

export type KeyMap = Readonly<Record<Action, readonly string[]>>;

/** By physical key, so WASD stays in its place on any keyboard layout. */
const BY_PLACE = {
  up: ['ArrowUp', 'KeyW', 'Numpad8'],
  down: ['ArrowDown', 'KeyS', 'Numpad2'],
  left: ['ArrowLeft', 'KeyA', 'Numpad4'],
  right: ['ArrowRight', 'KeyD', 'Numpad6'],
  'up-left': ['KeyQ', 'Numpad7'],
  'up-right': ['KeyE', 'Numpad9'],
  'down-left': ['KeyZ', 'Numpad1'],
  'down-right': ['KeyC', 'Numpad3'],
  'turn-left': ['Comma'],
  'turn-right': ['Period'],
  forward: ['Space', 'Enter', 'NumpadEnter'],
};

/** Jump, Pause and Mute are on the keys that type their initials, unless those steer. */
function defaultKeys(): KeyMap {
  const [jump, pause, mute] = ['j', 'p', 'm'].map((letter) =>
    codeOfLetter(letter, (code) => !Object.values(BY_PLACE).flat().includes(code)),
  );
  return { ...BY_PLACE, jump: [jump, 'Numpad5'], pause: [pause, 'Escape'], mute: [mute] };
}

export function keyMapOf(changed: Settings['keys']): KeyMap {
  return { ...defaultKeys(), ...changed };
}

/** Every action that the key is given to. Where there are several, one that the player chose comes first, and wins. */
export function actionsOf(code: string, changed: Settings['keys']): Action[] {
  const keys = keyMapOf(changed);
  const isOwn = (action: Action): number => Number(!defaultKeys()[action].includes(code));
  return KEY_ACTIONS.filter((action) => keys[action].includes(code)).sort((a, b) => isOwn(b) - isOwn(a));
}
