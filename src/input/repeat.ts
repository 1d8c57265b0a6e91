import { beginPress } from './contexts';

const HOLD_MS = 400;
const REPEAT_MS = 120;

/** Auto-repeat for a finger or a gamepad's button, as a key has it. It ends with the view. */
export function repeatWhile(isHeld: () => boolean, act: () => void): void {
  const isCurrent = beginPress();
  const repeat = (): void => {
    if (!isHeld() || !isCurrent()) return;
    act();
    setTimeout(repeat, REPEAT_MS);
  };
  setTimeout(repeat, HOLD_MS);
}
