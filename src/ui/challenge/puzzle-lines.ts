import type { Recording } from '../../engine/recording';
import { MOST_STARS, starsFor } from '../../engine/stars';
import { t } from '../../i18n/translate';
import { streakUntil } from '../../play/daily';
import { listPuzzleDays, solvedOnTheDay } from '../../storage/puzzle-days';

/** What is shared of a day's puzzle that was solved: the stars, the steps against par and the streak. It shows no move. */
export async function puzzleLines(date: string, { setup, steps, hinted }: Recording): Promise<string> {
  const par = setup.layouts[0].par as number;
  const stars = starsFor(steps, par, true, Boolean(hinted));
  const solved = solvedOnTheDay(await listPuzzleDays());
  const days = solved.some((day) => day.date === date) ? streakUntil(solved, date) : 0;
  return [
    `Snake Garden ${date}`,
    `🧩 ${t('puzzle.title')} ${'★'.repeat(stars).padEnd(MOST_STARS, '☆')}`,
    `👣 ${t('journey.steps', { steps })} · ${t('puzzle.par', { par })}`,
    hinted && `💡 ${t('journey.hinted')}`,
    days > 1 && `🔥 ${t('puzzle.streak', { days })}`,
  ]
    .filter(Boolean)
    .join('\n');
}
