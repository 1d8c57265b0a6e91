import { type Direction, VECTORS } from '../engine/direction';
import { openDialog } from './contexts';
import type { GamepadInput } from './gamepad-reader';

const FOCUSABLE = 'button:enabled, a[href], input:enabled, select:enabled, summary';
/** How much a sideways offset counts against a control, compared with its distance ahead. */
const SIDEWAYS_WEIGHT = 3;

function controls(): HTMLElement[] {
  const all = [...(openDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)];
  return all.filter(
    (control) =>
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === 'visible' &&
      !control.closest('details:not([open]) > :not(summary)'),
  );
}

/** The cost of moving the focus between two boxes that way, or infinity if `to` does not lie that way. */
function cost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const { dx, dy } = VECTORS[direction];
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const ahead =
    dx > 0
      ? to.left - from.right
      : dx < 0
        ? from.left - to.right
        : dy > 0
          ? to.top - from.bottom
          : from.top - to.bottom;
  if (ahead < -4) return Number.POSITIVE_INFINITY;
  // Going down a form, the next row is what one expects, wherever its control stands.
  return dy === 0 ? ahead + gapY * SIDEWAYS_WEIGHT : ahead + gapX / 100;
}

function adjust(slider: HTMLInputElement, by: number): void {
  // In a mirrored layout a slider grows to the left.
  const sign = getComputedStyle(slider).direction === 'rtl' ? -by : by;
  slider.valueAsNumber += (sign * (Number(slider.max) - Number(slider.min))) / 20;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

function moveFocus(direction: Direction): void {
  const all = controls();
  const current = all.find((control) => control === document.activeElement);
  const { dx, dy } = VECTORS[direction];
  if (current instanceof HTMLInputElement && current.type === 'range' && dx !== 0) {
    adjust(current, dx);
    return;
  }
  const from = current?.getBoundingClientRect();
  const costs = all.map((control) => (from ? cost(from, control.getBoundingClientRect(), direction) : 0));
  const least = Math.min(...costs);
  if (Number.isFinite(least)) all[costs.indexOf(least)].focus();
  else scrollBy(0, (dy * innerHeight) / 2);
}

/** The stick moves the focus, the first button presses, and the second goes back. */
export function driveMenus(input: GamepadInput, goBack: () => void): void {
  document.documentElement.setAttribute('data-gamepad', '');
  const focused = controls().find((control) => control === document.activeElement);
  const dialog = openDialog();
  if ('direction' in input) moveFocus(input.direction);
  else if (input.button === 'cancel') dialog ? dialog.close() : goBack();
  else if (input.button === 'confirm' || input.button === 'start')
    focused ? focused.click() : moveFocus('down');
}
