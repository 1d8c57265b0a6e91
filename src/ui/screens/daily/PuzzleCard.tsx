import type { JSX } from 'preact';
import { puzzleOf } from '../../../games/journey/daily-puzzles';
import { shortDate } from '../../../i18n/dates';
import { t } from '../../../i18n/translate';
import { dayOf, streak } from '../../../play/daily';
import { listSaves } from '../../../storage/overview';
import { listPuzzleDays, PUZZLE_DAY, PUZZLE_SLOT, solvedOnTheDay } from '../../../storage/puzzle-days';
import { loadPuzzleRun } from '../../../storage/puzzle-runs';
import { shareChallenge } from '../../challenge/share-challenge';
import { Icon } from '../../components/Icon';
import { Stars } from '../../components/Stars';
import { useStored } from '../../components/use-stored';
import { GardenPicture } from '../../game-view/thumbnail/GardenPicture';
import { navigate } from '../../routes';

/** A day's puzzle, with its best result. */
export function PuzzleCard({ date: wanted, today }: { date: string; today: string }): JSX.Element | null {
  const loaded = useStored(
    [PUZZLE_DAY.name, 'save'],
    () => Promise.all([wanted, loadPuzzleRun(wanted), listPuzzleDays(), listSaves()]),
    [wanted],
  );
  if (!loaded) return null;
  const [date, best, days, saves] = loaded;
  const isSaved = saves.some(({ slot }) => slot === PUZZLE_SLOT + date);
  const figures = [
    best && t('journey.steps', { steps: best.steps }),
    t('puzzle.par', { par: puzzleOf(date).par as number }),
    best?.recording.hinted && t('journey.hinted'),
  ];
  return (
    <section class="card day-puzzle" aria-label={t('puzzle.title')}>
      <GardenPicture puzzleDate={date} />
      <div aria-live="polite">
        <p class="muted">{shortDate(date)}</p>
        <h2>{t('puzzle.title')}</h2>
        <Stars count={best?.stars ?? 0} />
        <p>{figures.filter(Boolean).join(' · ')}</p>
        <p class="muted">{t('puzzle.streak', { days: streak(solvedOnTheDay(days), dayOf(new Date())) })}</p>
      </div>
      <div class="row">
        <button
          type="button"
          class="button primary"
          aria-label={t(isSaved ? 'home.continueGame' : 'home.playGame', { name: t('puzzle.title') })}
          onClick={() => navigate(date === today ? '#/puzzle' : `#/puzzle/${date}`)}
        >
          <Icon name="play" />
          {t(isSaved ? 'home.continue' : 'home.play')}
        </button>
        {best && (
          <button
            type="button"
            class="button round"
            aria-label={t('play.share')}
            title={t('play.share')}
            onClick={() =>
              shareChallenge({
                recording: best.recording,
                result: { score: best.score, steps: best.steps, stars: best.stars },
              })
            }
          >
            <Icon name="share" />
          </button>
        )}
      </div>
    </section>
  );
}
