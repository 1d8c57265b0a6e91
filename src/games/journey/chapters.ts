import { type Message, type MessageCode, message } from '../../engine/message';
import type { StarsOf } from '../../engine/stars';

const CHAPTERS = 6;
const CHAPTER_GARDENS = 10;
const CHAPTER_PUZZLES = 12;
/** The six chapters of gardens end here. The levels after it are puzzles, and lie only on the path of puzzles. */
export const LAST_GARDEN = CHAPTERS * CHAPTER_GARDENS;
export const LEVELS = 108;

/** A chapter opens with this many stars from the one before. */
const STARS_TO_OPEN = 16;
/** Finishing this many opens it too, so that nobody is stopped for being slow. */
const GARDENS_TO_OPEN = 8;

/** An order in which levels are played, in chapters that each open the next. Levels and chapters count from 1. */
export interface Path {
  /** As in the map's address. */
  readonly id: 'gardens' | 'puzzles';
  readonly levels: readonly number[];
  readonly chapterSize: number;
}

const ALL = Array.from({ length: LEVELS }, (_, index) => index + 1);
const isPuzzle = (level: number): boolean =>
  level > LAST_GARDEN || [3, 5, 8, 0].includes(level % CHAPTER_GARDENS);

export const GARDEN_PATH: Path = {
  id: 'gardens',
  levels: ALL.slice(0, LAST_GARDEN),
  chapterSize: CHAPTER_GARDENS,
};
export const PUZZLE_PATH: Path = {
  id: 'puzzles',
  levels: ALL.filter(isPuzzle),
  chapterSize: CHAPTER_PUZZLES,
};
export const PATHS = [GARDEN_PATH, PUZZLE_PATH];

export function chaptersOf({ levels, chapterSize }: Path): number[] {
  return ALL.slice(0, levels.length / chapterSize);
}

export function chapterOf({ levels, chapterSize }: Path, level: number): number {
  return Math.floor(levels.indexOf(level) / chapterSize) + 1;
}

export function levelsIn({ levels, chapterSize }: Path, chapter: number): number[] {
  return levels.slice((chapter - 1) * chapterSize, chapter * chapterSize);
}

export function starsIn(levels: readonly number[], starsOf: StarsOf): number {
  return levels.reduce((sum, level) => sum + starsOf(level), 0);
}

/** Every level of an open chapter may be played. */
export function isChapterOpen(path: Path, chapter: number, starsOf: StarsOf): boolean {
  if (chapter === 1) return true;
  const finished = levelsIn(path, chapter - 1).filter((level) => starsOf(level) > 0);
  return finished.length >= GARDENS_TO_OPEN || starsIn(finished, starsOf) >= STARS_TO_OPEN;
}

export function whatOpens(chapter: number): Message {
  return message('journey.map.locked', {
    gardens: GARDENS_TO_OPEN,
    stars: STARS_TO_OPEN,
    chapter: chapter - 1,
  });
}

export function chapterName(path: Path, chapter: number): Message {
  return { code: `journey.${path === PUZZLE_PATH ? 'puzzleChapter' : 'chapter'}.${chapter}` as MessageCode };
}

/** The path of that id, or else the one that the stars suggest. If `level` is given, it is a path with that level. */
export function choosePath(id: string | undefined, starsOf: StarsOf, level?: number): Path {
  const cleared = ALL.filter((each) => starsOf(each) > 0);
  const playsPuzzles =
    cleared.some((each) => each > LAST_GARDEN) || (cleared.length > 0 && cleared.every(isPuzzle));
  const liked = [
    ...PATHS.filter((path) => path.id === id),
    playsPuzzles ? PUZZLE_PATH : GARDEN_PATH,
    ...PATHS,
  ];
  return liked.find(({ levels }) => !level || levels.includes(level)) as Path;
}

/** Where Continue leads: the next open level past the furthest finished, else the first left out, else the last. */
export function levelToContinue(path: Path, starsOf: StarsOf): number {
  const open = path.levels.filter((level) => isChapterOpen(path, chapterOf(path, level), starsOf));
  const furthest = open.findLast((level) => starsOf(level) > 0) ?? 0;
  return open.find((level) => level > furthest) ?? open.find((level) => starsOf(level) === 0) ?? furthest;
}
