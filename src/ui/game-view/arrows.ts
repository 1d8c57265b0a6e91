import { type Item, type Scene, snakeOf } from '../../engine/scene';
import type { Fit } from '../../render/fit';
import { cameraFor, spotOf } from '../../render/follow';

/** Arrows lead to every item but these. */
const NO_GOALS: readonly Item['kind'][] = ['plum', 'toadstool', 'crate', 'pinwheel'];
const MOST_ARROWS = 3;
/** In CSS pixels: how far inside the picture an arrow's middle stays. */
const INSET = 18;

export interface Arrow {
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  /** In radians, clockwise from the right. */
  readonly angle: number;
}

/** What the player is after: the food, and the way out once it is open. */
export function goalsOf({ items, field, foodLeft }: Scene): number[] {
  const cells = items.filter(({ kind }) => !NO_GOALS.includes(kind)).map(({ cell }) => cell);
  if (foodLeft === 0)
    for (let cell = 0; cell < field.size; cell++) if (field.tile(cell) === 'exit') cells.push(cell);
  return cells;
}

/** For the nearest goals that are out of sight: where the line from the head to each leaves the picture. */
export function arrowsOf(scene: Scene, fit: Fit): Arrow[] {
  const snake = snakeOf(scene, 0);
  if (!snake?.length) return [];
  const camera = cameraFor({ scene, progress: 1 }, fit);
  const [headX, headY] = spotOf(scene.field, snake.head, fit, camera);
  const within = (at: number, length: number): number => Math.max(INSET, Math.min(length - INSET, at));
  const share = (from: number, to: number, length: number): number =>
    to >= 0 && to <= length ? 1 : Math.max(0, (within(to, length) - from) / (to - from));
  return goalsOf(scene)
    .map((cell) => ({ cell, spot: spotOf(scene.field, cell, fit, camera) }))
    .filter(({ spot: [x, y] }) => x < 0 || y < 0 || x > fit.width || y > fit.height)
    .map(({ cell, spot: [x, y] }) => ({ cell, dx: x - headX, dy: y - headY }))
    .sort((one, other) => Math.hypot(one.dx, one.dy) - Math.hypot(other.dx, other.dy))
    .slice(0, MOST_ARROWS)
    .map(({ cell, dx, dy }) => {
      const reach = Math.min(share(headX, headX + dx, fit.width), share(headY, headY + dy, fit.height));
      const [x, y] = [within(headX + dx * reach, fit.width), within(headY + dy * reach, fit.height)];
      return { cell, x, y, angle: Math.atan2(dy, dx) };
    });
}
