import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { repeatWhile } from '../../input/repeat';

/** The handlers of a button that acts once on a click, and again and again while it is held. */
export function useHoldToRepeat(act: () => void): JSX.IntrinsicElements['button'] {
  const latest = useRef({ isHeld: false, hasRepeated: false });
  const release = (): void => {
    latest.current.isHeld = false;
  };
  return {
    onPointerDown({ button }) {
      release();
      const press = { isHeld: button === 0, hasRepeated: false };
      latest.current = press;
      repeatWhile(
        () => press.isHeld,
        () => {
          press.hasRepeated = true;
          act();
        },
      );
    },
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onContextMenu: (event) => event.preventDefault(),
    // A key or a screen reader clicks without pressing first.
    onClick: ({ detail }) => (detail === 0 || !latest.current.hasRepeated) && act(),
  };
}
