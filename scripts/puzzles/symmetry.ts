import { STRAIGHT_DIRECTIONS, type StraightDirection } from '../../src/engine/direction';
import { type Edges, type Point, SIDES, warpCells } from '../../src/engine/field';
import type { Level } from '../../src/engine/level';
import type { PieceKind } from '../../src/engine/pieces';
import { levelOf } from '../../src/formats/levels/blank';
import { writeText } from '../../src/formats/levels/text';
import { writeRun } from '../../src/games/journey/shipped-runs';

/** A flip left to right or none, and then some quarter turns clockwise. */
export interface Symmetry {
  readonly isMirrored: boolean;
  readonly turns: number;
}

export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((isMirrored) =>
  [0, 1, 2, 3].map((turns) => ({ isMirrored, turns })),
);

/** For a place in `STRAIGHT_DIRECTIONS` or `SIDES`, which both go clockwise from the top. */
function mapQuarter(quarter: number, { isMirrored, turns }: Symmetry): number {
  return ((isMirrored ? 4 - quarter : quarter) + turns) % 4;
}

function mapWay(way: StraightDirection, symmetry: Symmetry): StraightDirection {
  return STRAIGHT_DIRECTIONS[mapQuarter(STRAIGHT_DIRECTIONS.indexOf(way), symmetry)];
}

/** The garden turned or mirrored, without its name and par. */
export function mapLevel(level: Level, symmetry: Symmetry): Level {
  const { width, height } = level;
  const mapPoint = ([given, y]: Point): Point => {
    const x = symmetry.isMirrored ? width - 1 - given : given;
    const [right, below] = [width - 1 - x, height - 1 - y];
    return [[x, below, right, y][symmetry.turns], [y, x, below, right][symmetry.turns]];
  };
  const mapKind = (kind: PieceKind): PieceKind =>
    kind.replace(/(?<=^arrow-).*/, (way) => mapWay(way as StraightDirection, symmetry)) as PieceKind;
  const byPlace = (one: Point, other: Point): number => one[1] - other[1] || one[0] - other[0];

  const cells = Array.from({ length: symmetry.turns % 2 ? width : height }, (): string[] => []);
  level.rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const [newX, newY] = mapPoint([x, y]);
      cells[newY][newX] = row[x];
    }
  });
  const edges = SIDES.map((side, quarter) => [SIDES[mapQuarter(quarter, symmetry)], level.edges[side]]);
  return levelOf(
    cells.map((row) => row.join('')),
    {
      puzzle: level.puzzle,
      edges: Object.fromEntries(edges) as Edges,
      start: level.start && mapPoint(level.start),
      heading: mapWay(level.heading, symmetry),
      pieces: level.pieces?.map(({ kind, at }) => ({ kind: mapKind(kind), at: mapPoint(at) })),
      warps: level.warps
        .map((warp) => ({
          from: warpCells(warp).map(mapPoint).sort(byPlace)[0],
          size: warp.size,
          to: warp.to && mapPoint(warp.to),
        }))
        .sort((one, other) => byPlace(one.from, other.from)),
    },
  );
}

/** The same text for gardens that are alike under turning or mirroring. A flower counts as a wall. */
export function canonicalLayout(level: Level): string {
  return SYMMETRIES.map((symmetry) => writeText([mapLevel(level, symmetry)]).replaceAll('*', '#')).sort()[0];
}

/** The same text for runs that are alike under turning or mirroring. */
export function canonicalRun(run: readonly StraightDirection[]): string {
  return SYMMETRIES.map((symmetry) => writeRun(run.map((way) => mapWay(way, symmetry)))).sort()[0];
}
