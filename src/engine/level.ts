import * as v from 'valibot';
import { STRAIGHT_DIRECTIONS, type StraightDirection } from './direction';
import { EDGE_KINDS, type Edges, type Point, type Warp } from './field';
import { MAX_LEVEL_SIDE, MAX_PAR, MAX_STARTS, MAX_WARPS } from './level-limits';
import { NameSchema } from './names';
import { PIECE_KINDS, type Piece } from './pieces';

export interface Level {
  readonly number: number;
  readonly name: string;
  readonly author: string;
  readonly width: number;
  readonly height: number;
  /** `#` wall, `*` flower, `.` open. */
  readonly rows: readonly string[];
  readonly edges: Edges;
  /** Null in a level that is still being drawn. */
  readonly start: Point | null;
  readonly heading: StraightDirection;
  /** Where the other snakes of a game for several begin. Left out if there are none. */
  readonly moreStarts?: readonly { readonly start: Point; readonly heading: StraightDirection }[];
  readonly warps: readonly Warp[];
  /** A garden's fruit, gate and the like, on open ground. Read them with `piecesOf`. Left out if there are none. */
  readonly pieces?: readonly Piece[];
  /** A garden that takes one step for each press. */
  readonly puzzle?: boolean;
  /** The steps of a garden's best known run. */
  readonly par?: number;
}

export function withoutPieces({ pieces: _pieces, puzzle: _puzzle, par: _par, ...level }: Level): Level {
  return level;
}

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const PointSchema = v.tuple([between(0, MAX_LEVEL_SIDE - 1), between(0, MAX_LEVEL_SIDE - 1)]);
const Edge = v.picklist(EDGE_KINDS);

function isWithinItself({ width, height, rows, start, moreStarts = [], warps, pieces = [] }: Level): boolean {
  const fits = (point: Point | null, size = 1): boolean =>
    !point || (point[0] + size <= width && point[1] + size <= height);
  return (
    rows.length === height &&
    rows.every((row) => row.length === width) &&
    fits(start) &&
    moreStarts.every((more) => fits(more.start)) &&
    pieces.every(({ at }) => fits(at)) &&
    warps.every((warp) => fits(warp.from, warp.size) && fits(warp.to))
  );
}

export const LevelSchema: v.GenericSchema<unknown, Level> = v.pipe(
  v.object({
    number: between(1, Number.MAX_SAFE_INTEGER),
    name: NameSchema,
    author: NameSchema,
    width: between(1, MAX_LEVEL_SIDE),
    height: between(1, MAX_LEVEL_SIDE),
    rows: v.array(v.pipe(v.string(), v.regex(/^[#*.]*$/))),
    edges: v.object({ top: Edge, right: Edge, bottom: Edge, left: Edge }),
    start: v.nullable(PointSchema),
    heading: v.picklist(STRAIGHT_DIRECTIONS),
    moreStarts: v.optional(
      v.pipe(
        v.array(v.object({ start: PointSchema, heading: v.picklist(STRAIGHT_DIRECTIONS) })),
        v.maxLength(MAX_STARTS - 1),
      ),
    ),
    warps: v.pipe(
      v.array(v.object({ from: PointSchema, size: between(1, 2), to: v.nullable(PointSchema) })),
      v.maxLength(MAX_WARPS),
    ),
    pieces: v.optional(v.array(v.object({ kind: v.picklist(PIECE_KINDS), at: PointSchema }))),
    puzzle: v.optional(v.boolean()),
    par: v.optional(between(1, MAX_PAR)),
  }),
  v.check((level) => isWithinItself(level), 'Its rows, start or warps do not fit its size.'),
);
