import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SteeringAction } from '../../../input/actions';
import { watchSwipes } from '../../../input/swipe';
import { listen, together } from '../../../platform/listen';
import { type ControlTarget, controlsOf, fire, steer } from './control-target';
import { controlByKeyboard } from './key-controls';

/** Most people have no gamepad, so its code is fetched only for those who do. */
function controlByGamepadOncePluggedIn(current: () => ControlTarget): () => void {
  let started: Promise<() => void> | undefined;
  const start = (): void => {
    started ??= import('./gamepad-controls').then(({ controlByGamepad }) => controlByGamepad(current));
  };
  if (navigator.getGamepads?.().some(Boolean)) start();
  return together(listen(window, { gamepadconnected: start }), () => void started?.then((stop) => stop()));
}

/** Connects keys, swipes and gamepads to the game. Returns the function that the on-screen buttons steer by. */
export function useControls(
  surface: RefObject<HTMLElement | null>,
  target: ControlTarget,
): (action: SteeringAction) => void {
  const latest = useRef(target);
  latest.current = target;

  useLayoutEffect(() => {
    return together(
      controlByKeyboard(() => latest.current),
      watchSwipes(surface.current as HTMLElement, {
        diagonals: () => Boolean(controlsOf(latest.current.loop.run).diagonals),
        swipe(direction, again) {
          const { loop } = latest.current;
          // Where every step counts against a par, one stroke is one step however long it is.
          if (!again || (loop.isTurnBased && !loop.run.canUndo)) steer(latest.current, direction);
        },
        tap: () => fire(latest.current),
      }),
      controlByGamepadOncePluggedIn(() => latest.current),
    );
  }, []);

  return (action) => steer(latest.current, action);
}
