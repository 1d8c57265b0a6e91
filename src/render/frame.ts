import type { Direction } from '../engine/direction';
import type { Look } from '../engine/look';
import { isFinished, snakeOf } from '../engine/scene';
import type { Snake } from '../engine/snake';
import type { Frame, Ghost } from './stage-api';

/** The ghosts that are to be drawn beside the live snake, each with its own. */
export function ghostSnakes({ scene, ghosts = [] }: Frame): [Ghost, Snake][] {
  return ghosts.flatMap((ghost): [Ghost, Snake][] => {
    const snake = snakeOf(ghost.scene, 0);
    return snake && !isFinished(ghost.scene) && ghost.scene.field.size === scene.field.size
      ? [[ghost, snake]]
      : [];
  });
}

export function aimOf({ aims }: Frame, { seat }: Snake): Direction | null {
  return seat === null ? null : (aims[seat] ?? null);
}

/** Which of `SEAT_LOOKS` a snake has; null in a game for one. */
export function seatLookOf({ looks }: Frame, { seat }: Snake, { hasSeats }: Look): number | null {
  return hasSeats && seat !== null ? (looks?.[seat] ?? seat) : null;
}
