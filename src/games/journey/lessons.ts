import type { Level } from '../../engine/level';
import { piecesOf } from '../../engine/pieces';

/** The least familiar first, each with the piece that calls for it. */
const PIECE_LESSONS = [
  ['pinwheel', 'pinwheel'],
  ['nut', 'nut'],
  ['stone', 'stone'],
  ['toadstool', 'toadstool'],
  ['arrow', 'arrow'],
  ['bridge', 'water'],
  ['crate', 'crate'],
  ['key', 'key'],
  ['warp', 'warp'],
];
const MOST_LESSONS = 4;

/** The rule pictures for the pieces in a garden. */
export function pieceLessons(level: Level): string[] {
  const names = new Set(piecesOf(level).map(({ kind }) => kind.split('-')[0]));
  if (level.warps.length > 0) names.add('warp');
  // Water with nothing to bridge it needs no lesson, and a bridge shows the crate as well.
  names.delete(names.has('water') && names.has('crate') ? 'crate' : 'water');
  return PIECE_LESSONS.filter(([, piece]) => names.has(piece))
    .map(([lesson]) => lesson)
    .slice(0, MOST_LESSONS);
}

export function lessonsFor(level?: Level): string[] {
  const pieces = level ? pieceLessons(level) : [];
  return [...pieces, ...['eat', 'gate', 'stars'].slice(pieces.length)];
}
