import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, shortDate } from '../../../i18n/dates';
import { named } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { dailyTwist } from '../../../play/daily';
import { listSaves } from '../../../storage/overview';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { cardPicture } from '../../components/pictures';
import { Tally } from '../../components/Tally';
import { useStored } from '../../components/use-stored';
import { useToday } from '../../components/use-today';
import { navigate, rewriteAddress, type ScreenProps } from '../../routes';
import { Calendar } from './Calendar';
import { DayTable } from './DayTable';
import { checkDay } from './days';
import { PuzzleCard } from './PuzzleCard';
import { shareDailyBest } from './share-daily';
import { sharePicture } from './share-picture';
import { Targets } from './Targets';
import { loadDaily } from './today';
import './daily.css';

const PICTURE = 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1';

function DayCard({ date: wanted, today }: { date: string; today: string }): JSX.Element | null {
  const loaded = useStored(
    ['daily', 'save'],
    async () => ({ date: wanted, saves: await listSaves(), ...(await loadDaily(wanted)) }),
    [wanted],
  );
  if (!loaded) return null;
  const { date, saves, game, best, streak } = loaded;
  const twist = named(game, 'twist', dailyTwist(game, date).id);
  const isToday = date === today;
  const saved = saves.find(({ slot }) => slot === 'daily')?.daily;
  const verb = saved === date ? 'play.continue' : best ? 'play.again' : 'daily.play';
  const bestLabel = isToday
    ? t(best?.assist ? 'daily.slowBest' : 'daily.best')
    : t('calendar.best', { assist: Boolean(best?.assist) });

  return (
    <section class="card daily stack">
      <img src={cardPicture(game.id)} alt="" width={320} height={200} />
      <div aria-live="polite">
        <p class="muted">{formatDate(date, { dateStyle: 'full' })}</p>
        <h2>{t('daily.heading', { game: game.name, twist: twist.name })}</h2>
        <p>{twist.description}</p>
      </div>
      <Targets key={date} date={date} score={best?.score} />
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => navigate(isToday ? '#/today' : `#/today/${date}`)}
        >
          <Icon name="play" />
          {t(isToday ? verb : 'calendar.playUnranked')}
        </button>
        {saved && saved !== today && (
          <button type="button" class="button" onClick={() => navigate('#/today/saved')}>
            {t('daily.continueDated', { date: shortDate(saved) })}
          </button>
        )}
        {best && (
          <>
            <button
              type="button"
              class="button round"
              aria-label={t('daily.share')}
              title={t('daily.share')}
              onClick={() => shareDailyBest(date, best)}
            >
              <Icon name="share" />
            </button>
            <button
              type="button"
              class="button round"
              aria-label={t('calendar.sharePicture')}
              title={t('calendar.sharePicture')}
              onClick={() => sharePicture(date, best)}
            >
              <Icon path={PICTURE} />
            </button>
          </>
        )}
      </div>
      <Tally figures={{ [bestLabel]: best?.score ?? '–', [t('daily.streak')]: streak }} />
    </section>
  );
}

/** The game and the puzzle of today, or of the day that is picked on the calendar. `?puzzle` puts the puzzle first. */
export default function DailyScreen({ route }: ScreenProps): JSX.Element {
  const { date: today } = useToday();
  const [picked, setPicked] = useState(() => route.path[0] && checkDay(route.path[0], today));
  const date = picked || today;
  const isForPuzzle = route.query.has('puzzle');
  const choose = (day: string): void => {
    setPicked(day === today ? '' : day);
    rewriteAddress((day === today ? '#/daily' : `#/daily/${day}`) + (isForPuzzle ? '?puzzle' : ''));
    scrollTo(0, 0);
  };
  const puzzle = <PuzzleCard date={date} today={today} />;
  const game = (
    <>
      <DayCard date={date} today={today} />
      <DayTable day={date} />
    </>
  );
  return (
    <Page title={t(isForPuzzle ? 'puzzle.title' : 'daily.title')}>
      <div class="daily-page">
        <div class="stack">{isForPuzzle ? puzzle : game}</div>
        <div class="stack">
          {!isForPuzzle && puzzle}
          <Calendar key={today} today={today} chosen={date} onChoose={choose} />
          <p class="muted">{t('daily.about')}</p>
          {isForPuzzle && game}
        </div>
      </div>
    </Page>
  );
}
