import type { Level } from '../../engine/level';
import { piecesOf } from '../../engine/pieces';

/** The least familiar first. */
const PIECE_LESSONS = [
  'pinwheel',
  'nut',
  'stone',
  'toadstool',
  'arrow',
  'bridge',
  'water',
  'crate',
  'key',
  'warp',
];
const MOST_LESSONS = 4;

/** The rule pictures for the pieces in a garden. */
export function pieceLessons(level: Level): string[] {
  const names = new Set(piecesOf(level).map(({ kind }) => kind.split('-')[0]));
  if (level.warps.length > 0) names.add('warp');
  // The picture of a bridge shows both.
  if (names.has('water') && names.delete('crate')) names.add('bridge').delete('water');
  return PIECE_LESSONS.filter((piece) => names.has(piece)).slice(0, MOST_LESSONS);
}

export function lessonsFor(level?: Level): string[] {
  const pieces = level ? pieceLessons(level) : [];
  return [...pieces, ...['eat', 'gate', 'stars'].slice(pieces.length)];
}
