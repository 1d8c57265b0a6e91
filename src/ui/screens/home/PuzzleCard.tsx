import type { JSX } from 'preact';
import { shortDate } from '../../../i18n/short-date';
import { t } from '../../../i18n/translate';
import type { SaveSummary } from '../../../storage/overview';
import { PUZZLE_SLOT, type PuzzleDay } from '../../../storage/puzzle-days';
import { GameCard } from './GameCard';

interface PuzzleCardProps {
  readonly today: string;
  readonly solved?: PuzzleDay;
  readonly saves: readonly SaveSummary[];
}

/** Today's puzzle, with a way back to the latest other that is unfinished. */
export function PuzzleCard({ today, solved, saves }: PuzzleCardProps): JSX.Element {
  const begun = saves.flatMap(({ slot }) =>
    slot.startsWith(PUZZLE_SLOT) ? [slot.slice(PUZZLE_SLOT.length)] : [],
  );
  const other = begun.findLast((date) => date < today);
  const isSaved = begun.includes(today);
  return (
    <GameCard
      id="puzzle"
      name={t('puzzle.title')}
      size="strip"
      tagline={t('puzzle.tagline')}
      address={solved && !isSaved ? '#/daily?puzzle' : '#/puzzle'}
      stars={solved?.stars}
      isSaved={isSaved}
    >
      {other && <a href={`#/puzzle/${other}`}>{t('daily.continueDated', { date: shortDate(other) })}</a>}
    </GameCard>
  );
}
