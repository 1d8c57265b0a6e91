import { type Message, type MessageCode, message } from '../../engine/message';
import type { Onward, StarsOf } from '../../engine/stars';

export const CHAPTERS = 6;
export const CHAPTER_GARDENS = 10;
export const GARDENS = CHAPTERS * CHAPTER_GARDENS;

/** A chapter opens with this many stars from the one before: two each from all but two of its gardens. */
const STARS_TO_OPEN = 16;
/** Finishing this many opens it too, so that nobody is stopped for being slow. */
const GARDENS_TO_OPEN = 8;

/** Gardens and chapters count from 1. */
export function chapterOf(garden: number): number {
  return Math.ceil(garden / CHAPTER_GARDENS);
}

export function gardensIn(chapter: number): number[] {
  return Array.from({ length: CHAPTER_GARDENS }, (_, index) => (chapter - 1) * CHAPTER_GARDENS + index + 1);
}

export function starsIn(chapter: number, starsOf: StarsOf): number {
  return gardensIn(chapter).reduce((sum, garden) => sum + starsOf(garden), 0);
}

/** Every garden of an open chapter may be played. */
export function isChapterOpen(chapter: number, starsOf: StarsOf): boolean {
  if (chapter === 1) return true;
  const finished = gardensIn(chapter - 1).filter((garden) => starsOf(garden) > 0);
  return finished.length >= GARDENS_TO_OPEN || starsIn(chapter - 1, starsOf) >= STARS_TO_OPEN;
}

export function whatOpens(chapter: number): Message {
  return message('journey.map.locked', {
    gardens: GARDENS_TO_OPEN,
    stars: STARS_TO_OPEN,
    chapter: chapter - 1,
  });
}

export function chapterName(chapter: number): Message {
  return { code: `journey.chapter.${chapter}` as MessageCode };
}

export function afterGarden(garden: number, starsOf: StarsOf): Onward {
  const [next, chapter] = [garden + 1, chapterOf(garden + 1)];
  if (next > GARDENS) return {};
  if (chapter === chapterOf(garden)) return { next };
  if (!isChapterOpen(chapter, starsOf)) return { note: whatOpens(chapter) };
  return { next, note: message('journey.cleared.chapter', { name: chapterName(chapter) }) };
}

/** Where Continue leads: the next open garden past the furthest finished, else the first left out, else the last. */
export function gardenToContinue(starsOf: StarsOf): number {
  const open = Array.from({ length: GARDENS }, (_, index) => index + 1).filter((garden) =>
    isChapterOpen(chapterOf(garden), starsOf),
  );
  const furthest = open.findLast((garden) => starsOf(garden) > 0) ?? 0;
  return open.find((garden) => garden > furthest) ?? open.find((garden) => starsOf(garden) === 0) ?? furthest;
}
