import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Message, message } from '../../../../engine/message';
import { nameOfRival } from '../../../../formats/challenge';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { listDailyResults } from '../../../../storage/overview';
import { Avatar } from '../../../components/Avatar';
import { Icon } from '../../../components/Icon';
import { useLoaded } from '../../../components/use-loaded';
import { GHOST } from '../../../game-view/Panel';
import { audio } from '../../../game-view/use-loop';
import { loadTargets } from '../../daily/load-targets';
import { MEDALS } from '../../daily/medals';
import { Medal } from '../../daily/Targets';
import type { Live, Parts } from '../parts';
import './race.css';

/** Something to reach, for the score line. */
interface Target {
  readonly label: string;
  readonly picture: JSX.Element;
  readonly shown: number;
  /** The score that passes it. A number of steps has none. */
  readonly score: number;
  readonly moment: Message;
}

function ghostTarget({ traits: { ghost, rival }, run }: PlaySession): Target[] {
  const theirs = rival?.result ?? ghost;
  if (!theirs) return [];
  const name = rival && nameOfRival(rival);
  return [
    {
      label: t('challenge.target'),
      picture: rival ? <Avatar player={rival.from} /> : <Icon {...GHOST} />,
      shown: run.game.stars ? theirs.steps : theirs.score,
      score: run.game.stars ? Number.POSITIVE_INFINITY : theirs.score + 1,
      moment: name ? message('challenge.passed', { name }) : message('challenge.passedGhost'),
    },
  ];
}

/** The day's medals that were still to be won when this game began, the nearest first. */
function useMedalsLeft(session: PlaySession): { rank: number; score: number }[] {
  const { day } = session.traits;
  const left = useLoaded(async () => {
    if (!day) return [];
    const [results, targets] = await Promise.all([listDailyResults(day), loadTargets(day).catch(() => [])]);
    const best = results.find(({ date }) => date === day)?.score ?? 0;
    return targets.map((score, rank) => ({ rank, score })).filter(({ score }) => score > best);
  }, [session]);
  return left ?? [];
}

/** For the ready bar of a daily game. */
export function NextMedalTag({ session }: { session: PlaySession }): JSX.Element | null {
  const next = useMedalsLeft(session).find(({ score }) => score > session.run.world.score);
  if (!next) return null;
  return (
    <span class="chip next-medal">
      <Medal rank={next.rank} />
      {t('calendar.target', { medal: MEDALS[next.rank].id, score: next.score, isMet: false })}
    </span>
  );
}

/** Puts a ghost's score, or else the day's next medal, in the score line. Passing either has its moment. */
export function useTargets({ session }: Live, parts: Parts): Partial<Parts> {
  const { loop, run } = session;
  const score = useMemo(() => loop.derive(() => run.world.score), [session]).value;
  const medals = useMedalsLeft(session).map(({ rank, score: needed }): Target => {
    const medal = MEDALS[rank].id;
    return {
      label: t('daily.medal', { medal }),
      picture: <Medal rank={rank} />,
      shown: needed,
      score: needed,
      moment: message('daily.medalWon', { name: message('daily.medal', { medal }) }),
    };
  });
  const ghost = ghostTarget(session);
  const targets = [...ghost, ...medals];

  const seen = useMemo(() => ({ score }), [session]);
  const [cheered, cheer] = useState<{ session: PlaySession; target: Target } | null>(null);
  useLayoutEffect(() => {
    const passed = targets.filter((target) => seen.score < target.score && score >= target.score);
    seen.score = score;
    for (const target of passed) parts.say(target.moment);
    if (passed.length === 0) return;
    audio.play('extra-life', run.game.sounds);
    cheer({ session, target: passed[passed.length - 1] });
  }, [score, session]);

  const shown = targets.find((target) => score < target.score) ?? ghost[0];
  const moment = cheered?.session === session && loop.mode.value !== 'finished' && (
    <span key={cheered.target.score} class="medal-drop target-passed">
      {cheered.target.picture}
    </span>
  );
  return {
    figures: shown ? [[shown.label, shown.shown, shown.picture]] : parts.figures,
    celebration: (
      <>
        {parts.celebration}
        {moment}
      </>
    ),
  };
}
