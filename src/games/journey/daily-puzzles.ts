import text from '../../../assets/levels/daily-puzzles.txt?raw';
import { dayNumber } from '../../engine/dates';
import type { Level } from '../../engine/level';
import { readText } from '../../formats/levels/text';

/** The first puzzle's day. The list has whole weeks, so it comes round to a Monday again. */
export const FIRST_MONDAY = '2026-12-28';

/** For any date. A day's puzzle never changes, so a longer list would need a first Monday of its own. */
export function puzzleOf(date: string): Level {
  const texts = text.split(/\r?\n\r?\n/);
  const days = dayNumber(date) - dayNumber(FIRST_MONDAY);
  const index = ((days % texts.length) + texts.length) % texts.length;
  return { ...readText(texts[index])[0], number: index + 1 };
}
