import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import { dayOf, streak } from '../../../../play/daily';
import type { PlaySession } from '../../../../play/play-session';
import { listPuzzleDays, PUZZLE_DAY, solvedOnTheDay } from '../../../../storage/puzzle-days';
import { Icon } from '../../../components/Icon';
import { PackStars } from '../../../components/PackStars';
import { useOwnStars } from '../../../components/use-own-stars';
import { useStored } from '../../../components/use-stored';
import { CALENDAR } from '../ExitTool';
import { GoalLine } from '../goal/GoalLine';
import { NextGoal } from '../goal/NextGoal';

function PuzzleStreak(): JSX.Element | null {
  const solved = useStored([PUZZLE_DAY.name], listPuzzleDays) ?? [];
  const days = streak(solvedOnTheDay(solved), dayOf(new Date()));
  return days > 0 ? <GoalLine picture={<Icon {...CALENDAR} />} text={t('puzzle.streak', { days })} /> : null;
}

function PackProgress({ session: { run } }: { session: PlaySession }): JSX.Element {
  const { layouts, packName } = run.setup;
  const won = useOwnStars([run.game], layouts);
  const count = [...won.values()].filter(Boolean).length;
  const cleared = t('journey.outOf', { count, most: layouts.length });
  return (
    <p class="pack-progress">
      <bdi class="breakable">{packName || t('library.thisPack')}</bdi> <span dir="ltr">{cleared}</span>
      <PackStars levels={layouts} won={won} />
    </p>
  );
}

/** What a cleared level counts towards: a streak of days, its pack, or the next prize. */
export function StarsGoal({ session }: { session: PlaySession }): JSX.Element {
  const { puzzleDate, pack } = session.run.setup;
  if (puzzleDate) return <PuzzleStreak />;
  return pack ? <PackProgress session={session} /> : <NextGoal session={session} />;
}
