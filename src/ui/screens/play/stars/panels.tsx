import type { JSX } from 'preact';
import type { Rating } from '../../../../engine/scene';
import { MOST_STARS, type Onward, starLimits } from '../../../../engine/stars';
import { levelTitle } from '../../../../i18n/game-words';
import { joinSentences } from '../../../../i18n/languages';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import type { LevelBest } from '../../../../storage/level-bests';
import { isBetterRun } from '../../../../storage/level-runs';
import { StarTargets } from '../../../components/StarTargets';
import { starsAmong } from '../../../components/use-level-bests';
import { RESTART, Tool, WATCH } from '../../../game-view/Panel';
import { NewGarments } from '../../wardrobe/NewGarments';
import { NewMedals } from '../celebration/awards';
import { RulesTool } from '../dialogs';
import { ExitTool, exitOf } from '../ExitTool';
import { NextGoal } from '../goal/NextGoal';
import { Result } from '../panels/Result';
import type { Live } from '../parts';
import { ReadyBar } from '../ReadyBar';
import { KeepTool, ShareTool, shareOf } from '../result-tools';
import { CountedStars } from './CountedStars';
import { StarsGoal } from './StarsGoal';
import './result.css';

export function GardenReady({ live }: { live: Live }): JSX.Element {
  const { session, openDialog } = live;
  const { game, setup, world, canUndo } = session.run;
  const title = levelTitle(game, setup);
  const tags = (
    <>
      {session.conditions.assist && !canUndo && <span class="chip">{t('game.table.halfSpeed')}</span>}
      <StarTargets par={world.rating?.par} isPuzzle={canUndo} />
      {session.traits.rival && <span class="chip tags breakable">{session.traits.title().join(' · ')}</span>}
    </>
  );
  // A puzzle waits by itself, and has its own buttons.
  if (canUndo)
    return (
      <ReadyBar
        live={live}
        title={setup.puzzleDate ? title : t('journey.puzzleTitle', { title })}
        tags={tags}
        main={undefined}
        hint=""
      />
    );
  const tools = (
    <>
      {session.traits.exit !== 'back' && <ExitTool session={session} />}
      <RulesTool onOpen={openDialog} />
    </>
  );
  return <ReadyBar live={live} title={title} tags={tags} tools={tools} />;
}

export function GardenCrash({ live, onAgain }: { live: Live; onAgain(): void }): JSX.Element {
  const { session } = live;
  const { game, setup, world } = session.run;
  return (
    <Result
      headline={levelTitle(game, setup)}
      cause={world.ending ? t(world.ending) : undefined}
      goal={<NextGoal session={session} />}
      main={{ label: t('play.again'), icon: RESTART, onClick: onAgain }}
      tools={
        <>
          <Tool label={t('over.slowMotion')} icon={WATCH} onClick={live.startSlowMotion} />
          <ExitTool session={session} />
        </>
      }
    />
  );
}

function nextStar({ par, stars, hinted }: Rating, isPuzzle: boolean): string {
  if (par === null) return t('level.noPar');
  if (stars === MOST_STARS) return '';
  if (hinted && stars === 2) return t('journey.cleared.hinted');
  const { two, three } = starLimits(par, isPuzzle);
  return t('journey.cleared.nextStar', { steps: stars === 1 ? two : three });
}

interface GardenClearedProps {
  readonly session: PlaySession;
  readonly onward: Onward;
  readonly bests?: ReadonlyMap<number, LevelBest>;
  onNext(): void;
  onAgain(): void;
}

export function GardenCleared({ session, onward, bests, onNext, onAgain }: GardenClearedProps): JSX.Element {
  const { run, loop, conditions } = session;
  const { step: steps, score, level } = run.world;
  const rating = run.world.rating as Rating;
  const before = session.placing.value?.levelBest;
  const isRecord =
    before &&
    isBetterRun({ ...before, stars: rating.stars, score, steps, assist: conditions.assist }, before);
  const otherStars = starsAmong(bests) - (bests?.get(level)?.stars ?? 0);
  const hasNext = onward.next !== undefined;
  const sendsOn = !hasNext && session.traits.rival !== undefined;
  const isLocked = onward.note && !hasNext;
  const notes = [
    (!isLocked || rating.hinted) && nextStar(rating, loop.isTurnBased),
    onward.note && t(onward.note),
  ].filter(Boolean);
  return (
    <Result
      headline={t('journey.cleared')}
      cause={[
        t('journey.steps', { steps }),
        rating.hinted && t('journey.hinted'),
        isRecord ? t('over.record') : before && t('journey.best', { steps: before.steps }),
      ]
        .filter(Boolean)
        .join(' · ')}
      isRecord={Boolean(isRecord)}
      figure={<CountedStars count={rating.stars} />}
      goal={<StarsGoal session={session} />}
      main={
        hasNext
          ? { label: t('journey.next'), icon: { name: 'play' }, onClick: onNext }
          : sendsOn
            ? shareOf(session)
            : exitOf(session)
      }
      tools={
        <>
          <Tool label={t('play.again')} icon={RESTART} onClick={onAgain} />
          {!sendsOn && <ShareTool session={session} />}
          <KeepTool session={session} />
        </>
      }
    >
      <NewMedals session={session} withGarments={false} />
      {session.placing.value && run.setup.layouts.length === 0 && (
        <NewGarments
          game={run.game.id}
          medals={session.newMedals.value}
          stars={[otherStars + (before?.stars ?? 0), otherStars + rating.stars]}
        />
      )}
      {notes.length > 0 && <p class="muted hint">{joinSentences(notes)}</p>}
    </Result>
  );
}
