import { type MessageCode, message } from '../../engine/message';
import type { Onward, StarsOf } from '../../engine/stars';
import {
  chapterName,
  chapterOf,
  choosePath,
  isChapterOpen,
  LAST_GARDEN,
  PUZZLE_PATH,
  whatOpens,
} from './chapters';
import { builtInGardens } from './gardens';
import { pieceLessons } from './lessons';

/** The path of puzzles passes by the gardens that bring the pieces in, so it says their rules itself. */
function newLesson(puzzle: number): string | undefined {
  const lessonsOf = (level: number): string[] => pieceLessons(builtInGardens()[level - 1]);
  const known = PUZZLE_PATH.levels.filter((level) => level < puzzle).flatMap(lessonsOf);
  if (known.includes('bridge')) known.push('crate');
  return lessonsOf(puzzle).find((lesson) => !known.includes(lesson));
}

export function afterLevel(level: number, starsOf: StarsOf, pathId?: string): Onward {
  // The path of gardens runs on into the later puzzles, once they are open.
  const runsOn =
    level === LAST_GARDEN && isChapterOpen(PUZZLE_PATH, chapterOf(PUZZLE_PATH, level + 1), starsOf);
  const path = runsOn ? PUZZLE_PATH : choosePath(pathId, starsOf, level);
  const next = path.levels.find((other) => other > level);
  if (!next) return {};
  const chapter = chapterOf(path, next);
  const isNewChapter = chapter !== chapterOf(path, level);
  if (isNewChapter && !isChapterOpen(path, chapter, starsOf)) return { note: whatOpens(chapter) };
  const lesson = path === PUZZLE_PATH && newLesson(next);
  if (lesson) {
    const rule = { code: `journey.lesson.${lesson}` as MessageCode };
    return { next, note: message('journey.cleared.piece', { rule }) };
  }
  if (!isNewChapter) return { next };
  return { next, note: message('journey.cleared.chapter', { name: chapterName(path, chapter) }) };
}
