import { dateLocale } from './translate';

export function shortDate(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString(dateLocale(), { day: 'numeric', month: 'short' });
}
