import type { InputContext } from '../../../../input/contexts';
import type { ButtonName } from '../../../../input/gamepad-reader';
import { codeOf, isUndo } from '../../../../input/key-events';
import { actionsOf } from '../../../../input/key-map';
import { codeOfLetter } from '../../../../input/key-names';
import { repeatWhile } from '../../../../input/repeat';
import type { LiveLoop } from '../../../../play/live-loop';
import { settings } from '../../../../storage/settings';

export type PuzzleAction = 'undo' | 'restart' | 'hint' | 'describe';

const LETTERS: Readonly<Record<string, PuzzleAction>> = {
  z: 'undo',
  u: 'undo',
  r: 'restart',
  h: 'hint',
  l: 'describe',
};
const BUTTONS: Partial<Record<ButtonName, PuzzleAction>> = {
  cancel: 'undo',
  extra: 'hint',
  'left-shoulder': 'restart',
};

/** A key that has another job keeps it. Diagonals and jumps mean nothing in a puzzle. */
function isFree(code: string): boolean {
  return actionsOf(code, settings.value.keys).every((action) => /^(up-|down-|jump)/.test(action));
}

/** The physical keys on the keyboard in use. A button shows the first of its action's. */
export function puzzleKeys(): [code: string, action: PuzzleAction][] {
  // A letter whose own key steers goes last, so that a button names a key that bears its letter.
  const isTaken = (letter: string): number => Number(!isFree(codeOfLetter(letter, () => true)));
  const letters = Object.keys(LETTERS).sort((a, b) => isTaken(a) - isTaken(b));
  const keys = letters.map((letter): [string, PuzzleAction] => [
    codeOfLetter(letter, isFree),
    LETTERS[letter],
  ]);
  keys.push(['Backspace', 'undo']);
  return keys.filter(([code]) => isFree(code));
}

export function puzzleControls(loop: LiveLoop, act: (action: PuzzleAction) => void): InputContext {
  const isLive = (): boolean => loop.run.canUndo && /title|playing/.test(loop.mode.value);
  return {
    shortcut(_key, event) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      const action = isUndo(event)
        ? 'undo'
        : isPlain && puzzleKeys().find(([code]) => code === codeOf(event))?.[1];
      if (!action || !isLive()) return false;
      if (action === 'undo' || !event.repeat) act(action);
      return true;
    },
    gamepad(input) {
      const action = 'button' in input && BUTTONS[input.button];
      if (!action || !isLive()) return false;
      act(action);
      if (action === 'undo') repeatWhile(input.isHeld, () => act(action));
      return true;
    },
  };
}
