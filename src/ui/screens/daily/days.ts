import { dayNumber } from '../../../engine/dates';
import { excerpt, InputError } from '../../../engine/input-error';

/** The calendar goes back no further. */
export const FIRST_DAY = '2026-01-01';

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Throws an `InputError` unless the text is a date whose game may be played. */
export function checkDay(
  text: string,
  today: string,
  refusal: 'calendar.noSuchDay' | 'calendar.noSuchPuzzle' = 'calendar.noSuchDay',
): string {
  if (text === today) return text;
  if (text >= FIRST_DAY && text < today && !Number.isNaN(dayNumber(text))) return text;
  throw new InputError(refusal, { text: excerpt(text), first: FIRST_DAY, today });
}

/** Months are `YYYY-MM`. */
export function addMonths(month: string, count: number): string {
  const date = new Date(month);
  return dayAt(date.setUTCMonth(date.getUTCMonth() + count)).slice(0, 7);
}

export function daysOf(month: string): string[] {
  const length = new Date(Date.parse(addMonths(month, 1)) - 1).getUTCDate();
  return Array.from({ length }, (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`);
}
