/** Clockwise from the top, an eighth of a turn apart. */
export const DIRECTIONS = [
  'up',
  'up-right',
  'right',
  'down-right',
  'down',
  'down-left',
  'left',
  'up-left',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STRAIGHT_DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type StraightDirection = (typeof STRAIGHT_DIRECTIONS)[number];

export interface Vector {
  readonly dx: number;
  readonly dy: number;
  /** The place in `DIRECTIONS`. */
  readonly eighths: number;
}

export const VECTORS: Readonly<Record<Direction, Vector>> = {
  up: { dx: 0, dy: -1, eighths: 0 },
  'up-right': { dx: 1, dy: -1, eighths: 1 },
  right: { dx: 1, dy: 0, eighths: 2 },
  'down-right': { dx: 1, dy: 1, eighths: 3 },
  down: { dx: 0, dy: 1, eighths: 4 },
  'down-left': { dx: -1, dy: 1, eighths: 5 },
  left: { dx: -1, dy: 0, eighths: 6 },
  'up-left': { dx: -1, dy: -1, eighths: 7 },
};

/** As `VECTORS[direction]`, for the paths that run at every step: a look-up by a changing name is several times slower. */
export function vectorOf(direction: Direction): Vector {
  if (direction === 'up') return VECTORS.up;
  if (direction === 'right') return VECTORS.right;
  if (direction === 'down') return VECTORS.down;
  return direction === 'left' ? VECTORS.left : VECTORS[direction];
}

/** Positive `eighths` turn clockwise. */
export function rotate(direction: Direction, eighths: number): Direction {
  return DIRECTIONS[(vectorOf(direction).eighths + eighths) & 7];
}

export function opposite(direction: Direction): Direction {
  return rotate(direction, 4);
}

export function isDiagonal(direction: Direction): boolean {
  return (VECTORS[direction].eighths & 1) === 1;
}

/** The direction with these signs, or null for no movement. */
export function directionOf(dx: number, dy: number): Direction | null {
  return (
    DIRECTIONS.find((name) => VECTORS[name].dx === Math.sign(dx) && VECTORS[name].dy === Math.sign(dy)) ??
    null
  );
}
