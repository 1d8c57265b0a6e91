import type { JSX } from 'preact';
import { findGame, GAMES } from '../../../games';
import { formatDate, shortDate } from '../../../i18n/dates';
import { t } from '../../../i18n/translate';
import { type DayPlayed, dailyGame, streak } from '../../../play/daily';
import type { DailyResult, SaveSummary } from '../../../storage/overview';
import { PUZZLE_SLOT, type PuzzleDay, solvedOnTheDay } from '../../../storage/puzzle-days';
import { GameCard } from './GameCard';

interface DailyCardProps {
  readonly today: DayPlayed;
  readonly days: readonly DayPlayed[];
  readonly best?: DailyResult;
  readonly save?: SaveSummary;
}

/** It names the game that its button opens, which may be an earlier day's. */
export function DailyCard({ today, days, best, save }: DailyCardProps): JSX.Element {
  const card = {
    id: 'daily',
    name: t('home.daily'),
    size: 'today',
    isSaved: Boolean(save),
    streak: streak(days, today),
  } as const;
  const game = findGame(dailyGame(today.date).game).name;
  const earlier = save?.daily !== today.date && GAMES.find(({ id }) => id === save?.game);
  if (!earlier) {
    const tagline = t(best ? 'home.dailyDone' : card.streak > 0 ? 'home.dailyWaits' : 'home.dailyToday', {
      game,
    });
    return <GameCard {...card} tagline={tagline} address="#/daily" best={best} isDone={Boolean(best)} />;
  }
  const date = formatDate(save?.daily as string, { day: 'numeric', month: 'long' });
  return (
    <GameCard
      {...card}
      tagline={t('home.dailyUnfinished', { game: earlier.name, date })}
      address="#/today/saved"
    >
      <a href="#/daily">{t('home.dailyLink')}</a>
    </GameCard>
  );
}

interface PuzzleCardProps {
  readonly today: DayPlayed;
  readonly days: readonly PuzzleDay[];
  readonly saves: readonly SaveSummary[];
}

/** Today's puzzle, with a way back to the latest other that is unfinished. */
export function PuzzleCard({ today, days, saves }: PuzzleCardProps): JSX.Element {
  const begun = saves.flatMap(({ slot }) =>
    slot.startsWith(PUZZLE_SLOT) ? [slot.slice(PUZZLE_SLOT.length)] : [],
  );
  const other = begun.findLast((date) => date < today.date);
  const isSaved = begun.includes(today.date);
  const solved = days.find(({ date }) => date === today.date);
  return (
    <GameCard
      id="puzzle"
      name={t('puzzle.title')}
      size="today"
      tagline={t(solved ? 'home.puzzleDone' : 'puzzle.tagline')}
      address={solved && !isSaved ? '#/daily?puzzle' : '#/puzzle'}
      stars={solved?.stars}
      streak={streak(solvedOnTheDay(days), today)}
      isSaved={isSaved}
      isDone={Boolean(solved)}
    >
      {other && <a href={`#/puzzle/${other}`}>{t('daily.continueDated', { date: shortDate(other) })}</a>}
    </GameCard>
  );
}
