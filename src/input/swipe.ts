import type { Direction } from '../engine/direction';
import { listen } from '../platform/listen';
import { activeContexts, beginPress, wantsDiagonals } from './contexts';
import { nearestDirection } from './nearest-direction';

const SWIPE_PX = 16;
/** Telling eight directions apart takes a longer stroke. */
const DIAGONAL_SWIPE_PX = 22;
/** A drag changes direction only when it is this clearly inside the new one's sector, so a slanting drag does not zigzag. */
const CLEAR_SHARE = 0.7;

interface Drag {
  x: number;
  y: number;
  direction: Direction | null;
  readonly mayTap: boolean;
  isCurrent(): boolean;
}

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
const isOnWidget = (event: Event): boolean =>
  isIn(event, 'button, a, [data-no-tap], .tap-cover, dialog, input');

/** Swipes fire while the finger moves, and one drag can chain them. Mark what needs its own gestures `data-no-swipe`. */
export function watchSwipes(): () => void {
  const drags = new Map<number, Drag>();
  return listen(window, {
    pointerdown(event) {
      if (event.button !== 0 || isIn(event, '[data-no-swipe], input')) return;
      drags.set(event.pointerId, {
        x: event.clientX,
        y: event.clientY,
        direction: null,
        mayTap: !isOnWidget(event),
        isCurrent: beginPress(),
      });
    },
    pointermove(event) {
      const drag = event.buttons === 0 ? undefined : drags.get(event.pointerId);
      if (!drag?.isCurrent()) return;
      const dx = event.clientX - drag.x;
      const dy = event.clientY - drag.y;
      const diagonals = wantsDiagonals();
      if (Math.hypot(dx, dy) < (diagonals ? DIAGONAL_SWIPE_PX : SWIPE_PX)) return;
      const { direction, off } = nearestDirection(dx, dy, diagonals);
      drag.x = event.clientX;
      drag.y = event.clientY;
      if (drag.direction !== null && off > CLEAR_SHARE) return;
      for (const context of activeContexts()) context.swipe?.(direction, direction === drag.direction);
      drag.direction = direction;
    },
    pointerup(event) {
      const drag = drags.get(event.pointerId);
      drags.delete(event.pointerId);
      if (drag?.mayTap && drag.direction === null && drag.isCurrent())
        for (const context of activeContexts()) context.tap?.();
    },
    pointercancel: (event) => drags.delete(event.pointerId),
  });
}

/** For as long as swipes steer. Returns its own clean-up. */
export function blockBrowserGestures(): () => void {
  return listen(window, {
    // Safari's swipe-back and magnifier ignore `touch-action`. Steering buttons act on press, so they need no click.
    touchstart: (event) =>
      event.cancelable && (isIn(event, '[data-action]') || !isOnWidget(event)) && event.preventDefault(),
    contextmenu: (event) => isIn(event, 'input, textarea') || event.preventDefault(),
  });
}
