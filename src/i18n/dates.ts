import { dateLocale } from './translate';

/** `date` is `YYYY-MM-DD`. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00`).toLocaleDateString(dateLocale(), options);
}

export function shortDate(date: string): string {
  return formatDate(date, { day: 'numeric', month: 'short' });
}
