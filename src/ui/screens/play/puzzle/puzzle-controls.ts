import { isDiagonal } from '../../../../engine/direction';
import { isDirection } from '../../../../input/actions';
import type { ButtonName } from '../../../../input/gamepad-reader';
import { actionsOf } from '../../../../input/key-map';
import { settings } from '../../../../storage/settings';
import type { ControlTarget, SeatControls } from '../control-target';

export type PuzzleAction = 'undo' | 'restart' | 'hint' | 'describe';

/** By physical key. A button shows the first of its action's. */
export const PUZZLE_KEYS: Readonly<Record<string, PuzzleAction>> = {
  KeyZ: 'undo',
  KeyU: 'undo',
  Backspace: 'undo',
  KeyR: 'restart',
  KeyH: 'hint',
  KeyL: 'describe',
};
const PAD_BUTTONS: Partial<Record<ButtonName, PuzzleAction>> = {
  cancel: 'undo',
  extra: 'hint',
  'left-shoulder': 'restart',
};

/** A key that the player has given to something else keeps that job. Diagonals mean nothing in a garden. */
function isFree(code: string): boolean {
  return actionsOf(code, settings.value.keys).every((action) => isDirection(action) && isDiagonal(action));
}

export function puzzleControls(act: (action: PuzzleAction) => void): SeatControls {
  const take = ({ mode }: ControlTarget, action: PuzzleAction | undefined): boolean => {
    const isLive = mode() === 'title' || mode() === 'playing';
    if (!action || !isLive) return false;
    act(action);
    return true;
  };
  return {
    key: (target, code) => isFree(code) && take(target, PUZZLE_KEYS[code]),
    gamepad: (target, _index, input) => 'button' in input && take(target, PAD_BUTTONS[input.button]),
  };
}
