import type { JSX } from 'preact';
import type { Rating } from '../../../../engine/scene';
import { MOST_STARS, type Onward, starLimits } from '../../../../engine/stars';
import { levelTitle } from '../../../../i18n/game-words';
import { joinSentences } from '../../../../i18n/languages';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import type { LevelBest } from '../../../../storage/level-bests';
import { isBetterRun } from '../../../../storage/level-runs';
import { settings } from '../../../../storage/settings';
import { StarTargets } from '../../../components/StarTargets';
import { starsAmong } from '../../../components/use-level-bests';
import { MuteTool, Panel, RESTART, Tool, WATCH } from '../../../game-view/Panel';
import { NewGarments } from '../../wardrobe/NewGarments';
import { NewMedals } from '../celebration/awards';
import { controlHint } from '../control-hint';
import { ExitTool } from '../ExitTool';
import { ShareTool } from '../OverPanel';
import { RuleStrip } from '../rules/RuleStrip';
import { WatchTool } from '../TitlePanel';
import { CountedStars } from './CountedStars';
import './result.css';

export function ReadyPanel({ session, onStart }: { session: PlaySession; onStart(): void }): JSX.Element {
  const { game, setup, world } = session.run;
  return (
    <Panel
      title={levelTitle(game, setup)}
      badge={session.conditions.assist && <span class="chip">{t('game.table.halfSpeed')}</span>}
    >
      {setup.level === 1 && <RuleStrip session={session} />}
      <StarTargets par={world.rating?.par} isPuzzle={false} />
      {setup.level === 1 && <p class="muted hint">{controlHint(session.loop, settings.value)}</p>}
      <div class="tools">
        <Tool primary label={t('play.start')} icon={{ name: 'play' }} onClick={onStart} />
        <ExitTool session={session} />
        <WatchTool session={session} />
        <MuteTool />
      </div>
    </Panel>
  );
}

export function CrashPanel(props: {
  session: PlaySession;
  onAgain(): void;
  onSlowMotion(): void;
}): JSX.Element {
  const { game, setup, world } = props.session.run;
  return (
    <Panel title={levelTitle(game, setup)} interrupts>
      <p class="goal">{world.ending && t(world.ending)}</p>
      <div class="tools">
        <Tool primary label={t('play.again')} icon={RESTART} onClick={props.onAgain} />
        <Tool label={t('over.slowMotion')} icon={WATCH} onClick={props.onSlowMotion} />
        <ExitTool session={props.session} />
      </div>
    </Panel>
  );
}

function nextStar({ par, stars, hinted }: Rating, isPuzzle: boolean): string {
  if (par === null || stars === MOST_STARS) return '';
  if (hinted && stars === 2) return t('journey.cleared.hinted');
  const { two, three } = starLimits(par, isPuzzle);
  return t('journey.cleared.nextStar', { steps: stars === 1 ? two : three });
}

interface ClearedPanelProps {
  readonly session: PlaySession;
  readonly onward: Onward;
  readonly bests?: ReadonlyMap<number, LevelBest>;
  onNext(): void;
  onAgain(): void;
}

export function ClearedPanel({ session, onward, bests, onNext, onAgain }: ClearedPanelProps): JSX.Element {
  const { run, loop, conditions } = session;
  const { step: steps, score, level } = run.world;
  const rating = run.world.rating as Rating;
  const before = session.placing.value?.levelBest;
  const isRecord =
    before &&
    isBetterRun({ ...before, stars: rating.stars, score, steps, assist: conditions.assist }, before);
  const otherStars = starsAmong(bests) - (bests?.get(level)?.stars ?? 0);
  const hasNext = onward.next !== undefined;
  const isLocked = onward.note && !hasNext;
  const notes = [
    (!isLocked || rating.hinted) && nextStar(rating, loop.isTurnBased),
    onward.note && t(onward.note),
  ].filter(Boolean);
  return (
    <Panel
      title={t('journey.cleared')}
      interrupts
      badge={isRecord && <span class="chip gold">{t('over.record')}</span>}
    >
      <div class="garden-result">
        <CountedStars count={rating.stars} />
        <p>
          <strong>{t('journey.steps', { steps })}</strong>
          {rating.hinted && <span class="muted">{t('journey.hinted')}</span>}
          {before && !isRecord && <span class="muted">{t('journey.best', { steps: before.steps })}</span>}
        </p>
      </div>
      <NewMedals session={session} withGarments={false} />
      {session.placing.value && run.setup.layouts.length === 0 && (
        <NewGarments
          game={run.game.id}
          medals={session.newMedals.value}
          stars={[otherStars + (before?.stars ?? 0), otherStars + rating.stars]}
        />
      )}
      {notes.length > 0 && <p class="muted hint">{joinSentences(notes)}</p>}
      <div class="tools">
        {hasNext && <Tool primary label={t('journey.next')} icon={{ name: 'play' }} onClick={onNext} />}
        <ExitTool session={session} primary={!hasNext} />
        <Tool label={t('play.again')} icon={RESTART} onClick={onAgain} />
        <ShareTool session={session} />
      </div>
    </Panel>
  );
}
