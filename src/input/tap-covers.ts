// The browser gives a click to whatever is under the finger as it lifts, and takes a double tap for two. So where a
// view appears under a tap, an unseen cover lies on that spot until the tap can have no second half.
import { listen } from '../platform/listen';

/** From the start of one tap to the start of the next. */
const DOUBLE_TAP_MS = 450;
/** A click comes within this time of its lift. */
const CLICK_MS = 50;
const RADIUS_PX = { mouse: 4, finger: 32 };

/** A cover for each pointer that is down, or has just been. */
const covers = new Map<PointerEvent, HTMLElement>();
const held = new Map<number, PointerEvent>();

export function coverRecentTaps(parent: HTMLElement): void {
  parent.append(...covers.values());
}

function lift(id: number, time: number): void {
  const down = held.get(id);
  if (!down) return;
  held.delete(id);
  const uncover = (): void => {
    covers.get(down)?.remove();
    covers.delete(down);
  };
  setTimeout(uncover, Math.max(CLICK_MS, down.timeStamp + DOUBLE_TAP_MS - time));
}

export function watchTaps(): () => void {
  const onLift = ({ pointerId, timeStamp }: PointerEvent): void => lift(pointerId, timeStamp);
  return listen(window, {
    pointerdown(event) {
      // A menu or another window may have taken the last lift.
      if (event.isPrimary) for (const id of held.keys()) lift(id, event.timeStamp);
      // Steering buttons stay from view to view, and each press on one counts.
      if ((event.target as Element).closest('[data-action]')) return;
      const radius = RADIUS_PX[event.pointerType === 'mouse' ? 'mouse' : 'finger'];
      const cover = Object.assign(document.createElement('div'), { className: 'tap-cover' });
      cover.style.cssText = `left: ${event.clientX}px; top: ${event.clientY}px; padding: ${radius}px`;
      // The focus stays where the new view put it.
      cover.onmousedown = (click) => click.preventDefault();
      covers.set(event, cover);
      held.set(event.pointerId, event);
    },
    pointerup: onLift,
    pointercancel: onLift,
  });
}
