import type { Cell, Field, Point } from '../engine/field';
import { snakeOf } from '../engine/scene';
import { type Camera, lookAt, type Size } from './camera';
import type { Fit } from './fit';
import type { Frame } from './stage-api';

/** In cells. A longer move is through an edge or a warp, and the camera cuts. */
const LONGEST_GLIDE = 4;

export function sizeAsDrawn({ width, height }: Size, { turned }: Fit): Size {
  return turned ? { width: height, height: width } : { width, height };
}

/** A cell's middle, in cells from the top left corner of the field as it is drawn. */
export function middleOf(field: Field, cell: Cell, { turned }: Fit): Point {
  const [x, y] = field.point(cell);
  return turned ? [field.height - y - 0.5, x + 0.5] : [x + 0.5, y + 0.5];
}

/** A cell's middle in the picture, in CSS pixels. */
export function spotOf(field: Field, cell: Cell, fit: Fit, { left, top, cellSize }: Camera): Point {
  const [x, y] = middleOf(field, cell, fit);
  return [left + x * cellSize, top + y * cellSize];
}

/** Where a seat's head has glided to, in cells. */
export function headOf({ scene, progress }: Pick<Frame, 'scene' | 'progress'>, fit: Fit, seat = 0): Point {
  const snake = snakeOf(scene, seat);
  if (!snake?.length) return [0, 0];
  const [x, y] = middleOf(scene.field, snake.head, fit);
  const before = snake.length > 1 ? snake.at(1) : snake.vacated;
  if (snake.movedAt !== scene.step || before < 0) return [x, y];
  const [fromX, fromY] = middleOf(scene.field, before, fit);
  if (Math.hypot(x - fromX, y - fromY) > LONGEST_GLIDE) return [x, y];
  return [fromX + (x - fromX) * progress, fromY + (y - fromY) * progress];
}

/** Shows the whole field, or in the close view glides along with the player's head. */
export function cameraFor(frame: Pick<Frame, 'scene' | 'progress'>, fit: Fit): Camera {
  const { cellSize, margin } = fit;
  if (!fit.isClose) return { cellSize, left: margin, top: margin };
  const [x, y] = headOf(frame, fit);
  return lookAt(
    { field: sizeAsDrawn(frame.scene.field, fit), margin: margin / cellSize, x, y },
    fit,
    cellSize,
  );
}
