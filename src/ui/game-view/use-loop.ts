import { useEffect, useLayoutEffect } from 'preact/hooks';
import { createAudio } from '../../audio/audio';
import { together } from '../../platform/listen';
import { keepAwake } from '../../platform/screen';
import type { GameLoop } from '../../play/game-loop';
import { type PageState, putOnScreen } from '../../play/on-screen';
import type { Fit } from '../../render/fit';
import { cameraFor, sizeAsDrawn } from '../../render/follow';
import { settings } from '../../storage/settings';
import { followWithMusic } from './music';

export const audio = createAudio();

/** `seats` are this device's; left out, every person's. A game that is only watched does not vibrate. */
export function useSounds(
  loop: GameLoop,
  { vibrates, seats = loop.seats }: { vibrates: boolean; seats?: readonly number[] },
): void {
  useLayoutEffect(
    () =>
      together(
        followWithMusic(loop, seats[0]),
        settings.subscribe((chosen) =>
          audio.configure({ ...chosen, vibration: vibrates && chosen.vibration }),
        ),
        loop.subscribe((update) => {
          if (update.type === 'step') audio.step(update.events, loop.run.game.sounds, loop.stepMs, seats);
        }),
      ),
    [loop, vibrates, String(seats)],
  );
}

/** Where the cells are in the window. */
function viewOf(loop: GameLoop, fit: Fit): Pick<PageState, 'view' | 'origin'> {
  const box = document.querySelector('.field-holder canvas')?.getBoundingClientRect() ?? new DOMRect();
  const { left, top, cellSize: cell } = cameraFor(loop.frame(), fit);
  const { width, height } = sizeAsDrawn(loop.scene.field, fit);
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  const view = {
    x: box.x + x,
    y: box.y + y,
    width: Math.min(fit.width, left + width * cell) - x,
    height: Math.min(fit.height, top + height * cell) - y,
    cell,
  };
  return fit.isClose ? { view, origin: { x: box.x + left, y: box.y + top } } : { view };
}

/** Reports the game through `window.snakeGarden.state()`, once the screen has drawn its first field. */
export function useOnScreen(loop: GameLoop, fit: Fit | null): void {
  useLayoutEffect(
    () =>
      fit ? putOnScreen(() => ({ ...loop.state(), turned: fit.turned, ...viewOf(loop, fit) })) : undefined,
    [loop, fit],
  );
}

/** Keeps the screen on while a game is moving, if the player wants that. */
export function useWakeLock(isMoving: boolean): void {
  const wanted = isMoving && settings.value.keepAwake;
  useEffect(() => (wanted ? keepAwake() : undefined), [wanted]);
}
