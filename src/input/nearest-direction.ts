import { DIRECTIONS, type Direction } from '../engine/direction';

/** The nearest of four or eight directions, and how far off its middle the stroke is: 0 on it, 1 at its border. */
export function nearestDirection(
  dx: number,
  dy: number,
  diagonals: boolean,
): { direction: Direction; off: number } {
  const sector = diagonals ? 1 : 2;
  const sectors = Math.atan2(dx, -dy) / (Math.PI / 4) / sector;
  const nearest = Math.round(sectors);
  return { direction: DIRECTIONS[(nearest * sector) & 7], off: Math.abs(sectors - nearest) * 2 };
}
