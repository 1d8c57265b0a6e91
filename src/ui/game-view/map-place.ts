import type { Cell, Field, Point } from '../../engine/field';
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

/** Walls and warps, but for the border, which holds no surprise. */
function obstaclesOn(field: Field): Cell[] {
  return Array.from({ length: field.size }, (_, cell) => cell).filter((cell) => {
    const [x, y] = field.point(cell);
    const isBorder = x === 0 || y === 0 || x === field.width - 1 || y === field.height - 1;
    return !isBorder && (field.isSolid(cell) || field.warpAt(cell));
  });
}

interface MapPlacing {
  /** It stays there for as long as it can. */
  readonly last?: Point | null;
  /** The player has time to plan a route, so the map lies only on bare ground. */
  readonly isStill?: boolean;
}

/**
 * The small map's top left, in a corner of the picture where it hides no item, gate or other snake. Null if
 * every corner has something in it.
 */
export function placeMap(scene: Scene, fit: Fit, { last, isStill }: MapPlacing = {}): Point | null {
  const { width, height } = mapSize(scene, fit);
  const camera = cameraFor({ scene, progress: 1 }, fit);
  const own = snakeOf(scene, 0);
  const things = [
    ...goalsOf(scene),
    ...scene.items.map(({ cell }) => cell),
    ...scene.snakes.flatMap((snake) => (snake === own && !isStill ? [] : snake.cells())),
    ...(isStill ? obstaclesOn(scene.field) : []),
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
