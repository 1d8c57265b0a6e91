import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { readTable } from '../../../../storage/scores';
import { transact } from '../../../../storage/transact';
import { Stars } from '../../../components/Stars';
import { useLevelBests } from '../../../components/use-level-bests';
import { useMedia } from '../../../components/use-media';
import { useStored } from '../../../components/use-stored';
import { hasKeys } from '../control-hint';
import { NextGoal } from '../goal/NextGoal';
import { KeyList } from './KeyList';
import './margin.css';

/** As in `game-frame.css`, which keeps the room. */
const WIDE = '(orientation: landscape) and (min-width: 1000px) and (min-height: 521px)';
const SHOWN_SCORES = 5;

function BestScores({ session: { run, table, id } }: { session: PlaySession }): JSX.Element | null {
  const scores = useStored(
    ['score'],
    () => transact((records) => readTable(records, run.game.id, table?.key ?? '')),
    [table?.key],
  );
  if (!scores) return null;
  return (
    <div class="margin-card">
      <h2>{t('margin.best')}</h2>
      {scores.length === 0 && <p class="muted">{t('scores.none')}</p>}
      <ol class="best-scores">
        {scores.slice(0, SHOWN_SCORES).map((score, index) => (
          <li key={score.id} class={score.id === id ? 'latest' : undefined}>
            <span class="muted">{index + 1}</span>
            <bdi>{score.name || t('scores.player')}</bdi>
            <b>{score.score}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function BestRun({ session: { run } }: { session: PlaySession }): JSX.Element | null {
  const best = useLevelBests(run.game.id)?.get(run.setup.level);
  if (!best) return null;
  return (
    <div class="margin-card">
      <h2>{t('journey.best', { steps: best.steps })}</h2>
      <Stars count={best.stars} />
    </div>
  );
}

function GoalCard({ session }: { session: PlaySession }): JSX.Element {
  const { loop } = session;
  // It is drawn again with each point, and not with each step.
  const moment = useMemo(() => loop.derive(() => `${loop.scene.score} ${loop.scene.level}`), [loop]).value;
  return (
    <div class="margin-card goal-card">
      <b aria-hidden="true">{t('goal.title')}</b>
      <NextGoal session={session} moment={moment} />
    </div>
  );
}

/** On a wide screen, the far side of the field holds the best scores, the next goal and the keys. */
export function Margin({ session }: { session: PlaySession }): JSX.Element | null {
  const { run, table, loop } = session;
  if (!useMedia(WIDE)) return null;
  return (
    <div class="margin">
      {table && <BestScores session={session} />}
      {run.game.stars && session.winsMedals && <BestRun session={session} />}
      {loop.mode.value !== 'finished' && <GoalCard session={session} />}
      {hasKeys() && loop.seats.length === 1 && <KeyList loop={loop} />}
    </div>
  );
}
