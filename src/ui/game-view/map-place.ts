import type { Cell, Point } from '../../engine/field';
import { type Scene, snakeOf } from '../../engine/scene';
import type { Size } from '../../render/camera';
import type { Fit } from '../../render/fit';
import { cameraFor, sizeAsDrawn, spotOf } from '../../render/follow';
import { goalsOf } from './arrows';

/** In CSS pixels: the map's longer side, and its gap from the picture's edge. */
const MAP_SIDE = 84;
const GAP = 8;
/** In cells: how far the map keeps from a thing, and from the head, whose way ahead must be in view. */
const CLEARANCE = { thing: 1, head: 4 };

export function mapSize({ field }: Scene, fit: Fit): Size {
  const { width, height } = sizeAsDrawn(field, fit);
  const scale = MAP_SIDE / Math.max(width, height);
  return { width: width * scale, height: height * scale };
}

/**
 * The small map's top left, in a corner of the picture where it hides no item, gate or other snake. It stays at
 * `last` for as long as it can. Null if every corner has something in it.
 */
export function placeMap(scene: Scene, fit: Fit, last: Point | null = null): Point | null {
  const { width, height } = mapSize(scene, fit);
  const camera = cameraFor({ scene, progress: 1 }, fit);
  const own = snakeOf(scene, 0);
  const things = [
    ...goalsOf(scene),
    ...scene.items.map(({ cell }) => cell),
    ...scene.snakes.flatMap((snake) => (snake === own ? [] : snake.cells())),
  ];
  const isClear = ([left, top]: Point): boolean => {
    const isNear = (cell: Cell, cells: number): boolean => {
      const [x, y] = spotOf(scene.field, cell, fit, camera);
      const reach = cells * fit.cellSize;
      return x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach;
    };
    if (own?.length && isNear(own.head, CLEARANCE.head)) return false;
    return !things.some((cell) => isNear(cell, CLEARANCE.thing));
  };
  const corners = [GAP, fit.height - height - GAP].flatMap((top) =>
    [fit.width - width - GAP, GAP].map((left): Point => [left, top]),
  );
  const kept = corners.filter(([left, top]) => left === last?.[0] && top === last[1]);
  return [...kept, ...corners].find(isClear) ?? null;
}
