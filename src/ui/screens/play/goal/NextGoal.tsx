import type { JSX } from 'preact';
import type { Game } from '../../../../engine/game';
import { named } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { dayOf, streak } from '../../../../play/daily';
import type { PlaySession } from '../../../../play/play-session';
import { listDailyResults } from '../../../../storage/overview';
import { bestOf } from '../../../../storage/scores';
import { picture } from '../../../components/pictures';
import { useStored } from '../../../components/use-stored';
import { loadTargets } from '../../daily/load-targets';
import { MEDALS } from '../../daily/medals';
import { Medal } from '../../daily/Targets';
import { EARNING_KINDS, loadEarnings } from '../../wardrobe/earnings';
import { GarmentPicture, garmentName } from '../../wardrobe/GarmentPicture';
import { GoalLine } from './GoalLine';
import { type Goal, nearestGoal, type Outlook, type Prize } from './nearest-goal';

async function loadDay(date: string): Promise<Outlook['day']> {
  const [targets, days] = await Promise.all([loadTargets(date), listDailyResults()]);
  const best = days.find((day) => day.date === date)?.score ?? 0;
  return { targets, best, streak: streak(days, dayOf(new Date())) };
}

async function loadStanding({
  run,
  traits,
  table,
}: PlaySession): Promise<Pick<Outlook, 'earnings' | 'best' | 'day'>> {
  const [earnings, top, day] = await Promise.all([
    loadEarnings(),
    table && bestOf(run.game.id, table.key),
    traits.day ? loadDay(traits.day) : undefined,
  ]);
  return { earnings, best: top?.score, day };
}

function describePrize(prize: Prize): [picture: JSX.Element, name: string] {
  if ('garment' in prize) {
    const { garment } = prize;
    return [
      <GarmentPicture key="garment" {...garment} />,
      t('goal.garment', { kind: garment.kind, name: garmentName(garment) }),
    ];
  }
  if ('dailyMedal' in prize)
    return [
      <Medal key="medal" rank={prize.dailyMedal} />,
      t('goal.medal', { medal: MEDALS[prize.dailyMedal].id }),
    ];
  return [<img key="record" src={picture('record')} alt="" />, t('goal.record')];
}

function describeWay(game: Game, { progress, medal = '' }: Goal): string {
  if (progress) return t(`goal.more.${progress.unit}`, { count: progress.goal - progress.done });
  return named(game, 'medal', medal).description.replace(/\p{Sentence_Terminal}$/u, '');
}

/** The nearest thing that this game can win, if any. In play, a new `moment` has it worked out again. */
export function NextGoal({ session }: { session: PlaySession; moment?: string }): JSX.Element | null {
  const { game, world } = session.run;
  const standing = useStored([...EARNING_KINDS, 'score'], () => loadStanding(session), [session]);
  const medals = game.medalsInReach?.(world) ?? game.medals.map((id) => ({ id }));
  const goal =
    standing &&
    nearestGoal({
      ...standing,
      game: game.id,
      score: world.score,
      medals: session.winsMedals ? medals : [],
      winsStars: session.winsMedals && game.stars !== undefined,
    });
  if (!goal) return null;
  const [prizePicture, prize] = describePrize(goal.prize);
  return (
    <GoalLine
      picture={prizePicture}
      text={t('goal.line', { way: describeWay(game, goal), prize })}
      share={goal.progress && goal.progress.done / goal.progress.goal}
    />
  );
}
