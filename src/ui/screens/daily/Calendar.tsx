import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_STARS } from '../../../engine/stars';
import { formatDate } from '../../../i18n/dates';
import { dateLocale, t } from '../../../i18n/translate';
import { targetsMet } from '../../../play/daily-targets';
import { listDailyResults } from '../../../storage/overview';
import { listPuzzleDays, PUZZLE_DAY } from '../../../storage/puzzle-days';
import { Icon } from '../../components/Icon';
import { Stars } from '../../components/Stars';
import { useStored } from '../../components/use-stored';
import { fail } from '../../ErrorScreen';
import { addMonths, daysOf, FIRST_DAY } from './days';
import { loadTargets } from './load-targets';
import { MEDALS } from './medals';
import { Medal } from './Targets';

interface CalendarProps {
  readonly today: string;
  readonly chosen: string;
  onChoose(date: string): void;
}

/** 1 is Monday and 7 Sunday. Not every browser can tell. */
function firstWeekday(): number {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(dateLocale());
  return locale.getWeekInfo?.().firstDay ?? 1;
}

/** A month of daily games, with the medal or a tick on each day that was played, and the stars of its puzzle. */
export function Calendar({ today, chosen, onChoose }: CalendarProps): JSX.Element {
  const [month, setMonth] = useState(chosen.slice(0, 7));
  const [met, setMet] = useState<Readonly<Record<string, number>>>({});
  const results = useStored(['daily'], () => listDailyResults(month), [month]);
  const puzzles = useStored([PUZZLE_DAY.name], () => listPuzzleDays(month), [month]);

  // One day at a time, since each may need a worker.
  useEffect(() => {
    let isWanted = true;
    const judge = async (): Promise<void> => {
      for (const { date, score } of results ?? []) {
        if (!isWanted || !date.startsWith(month)) continue;
        const count = targetsMet(await loadTargets(date), score);
        setMet((before) => ({ ...before, [date]: count }));
      }
    };
    judge().catch((error) => isWanted && fail(error));
    return () => {
      isWanted = false;
    };
  }, [results]);

  const days = daysOf(month);
  const blanks = (new Date(days[0]).getUTCDay() - firstWeekday() + 7) % 7;
  const turn = (by: number, label: string, isLast: boolean): JSX.Element => (
    <button
      type="button"
      class={by < 0 ? 'button round earlier' : 'button round later'}
      aria-label={label}
      disabled={isLast}
      onClick={() => setMonth(addMonths(month, by))}
    >
      <Icon name="back" />
    </button>
  );

  return (
    <section class="card calendar">
      <header>
        {turn(-1, t('calendar.earlier'), days[0] <= FIRST_DAY)}
        <h2 aria-live="polite">{formatDate(days[0], { month: 'long', year: 'numeric' })}</h2>
        {turn(1, t('calendar.later'), month >= today.slice(0, 7))}
      </header>
      <div class="days">
        {days.slice(7 - blanks, 14 - blanks).map((date) => (
          <small key={date} class="muted" aria-hidden="true">
            {formatDate(date, { weekday: 'short' })}
          </small>
        ))}
        {days.map((date, index) => {
          const score = results?.find((result) => result.date === date)?.score;
          const rank = (met[date] ?? 0) - 1;
          const day = formatDate(date, { day: 'numeric', month: 'long' });
          const medal = MEDALS[rank]?.id ?? 'none';
          const played = score === undefined ? day : t('calendar.played', { day, score, medal });
          const count = puzzles?.find((puzzle) => puzzle.date === date)?.stars;
          const stars = count && t('journey.stars', { count, most: MOST_STARS });
          return (
            <button
              key={date}
              type="button"
              style={index === 0 ? { gridColumnStart: blanks + 1 } : undefined}
              aria-label={stars ? t('puzzle.solvedDay', { day: played, stars }) : played}
              aria-pressed={date === chosen}
              aria-current={date === today ? 'date' : undefined}
              disabled={date > today || date < FIRST_DAY}
              onClick={() => onChoose(date)}
            >
              {(index + 1).toLocaleString(dateLocale())}
              {score !== undefined && (rank >= 0 ? <Medal rank={rank} /> : <Icon path="M5 13l5 5 9-11" />)}
              {count && <Stars count={count} />}
            </button>
          );
        })}
      </div>
    </section>
  );
}
