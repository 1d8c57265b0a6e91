import type { JSX } from 'preact';
import type { Rating } from '../../../../engine/scene';
import { ownLevel } from '../../../../engine/setup';
import { chapterOf } from '../../../../games/journey/chapters';
import { MOST_STARS, starLimits } from '../../../../games/journey/stars';
import { joinSentences } from '../../../../i18n/languages';
import { t } from '../../../../i18n/translate';
import type { GameSaver } from '../../../../play/game-saver';
import { isBetterRun } from '../../../../storage/level-runs';
import { settings } from '../../../../storage/settings';
import { StarTargets } from '../../../components/StarTargets';
import { MuteTool, Panel, RESTART, Tool, WATCH } from '../../../game-view/Panel';
import { openWith } from '../../../launch-history';
import { goUp } from '../../../routes';
import { chapterName, gardenTitle, openMap, whatOpens } from '../../journey/progress';
import { NewGarments } from '../../wardrobe/NewGarments';
import { NewMedals } from '../celebration/lazy';
import { controlHint } from '../control-hint';
import { RuleStrip } from '../rules/RuleStrip';
import { CountedStars } from './CountedStars';

const MAP = { path: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14' };

/** What follows a cleared garden. */
export type Onward = 'garden' | 'chapter' | 'locked' | 'none';

export function titleOf({ run: { game, setup } }: GameSaver): string {
  const own = ownLevel(setup, setup.level);
  return own ? own.name || game.name : gardenTitle(setup.level);
}

/** Back to where the garden was chosen. */
function LeaveTool({ saver, primary }: { saver: GameSaver; primary?: boolean }): JSX.Element {
  return saver.launch.trial ? (
    <Tool primary={primary} label={t('over.editor')} icon={{ name: 'pencil' }} onClick={goUp} />
  ) : (
    <Tool primary={primary} label={t('journey.map')} icon={MAP} onClick={openMap} />
  );
}

/** Only a garden in real time has one: a puzzle waits by itself. */
export function ReadyPanel({ saver, onStart }: { saver: GameSaver; onStart(): void }): JSX.Element {
  const { game, setup, world } = saver.run;
  return (
    <Panel
      title={titleOf(saver)}
      badge={saver.marks.assist && <span class="chip">{t('game.table.halfSpeed')}</span>}
    >
      {setup.level === 1 && <RuleStrip loop={saver.loop} />}
      <StarTargets par={world.rating?.par} isPuzzle={false} />
      {setup.level === 1 && <p class="muted hint">{controlHint(saver.loop, settings.value)}</p>}
      <div class="tools">
        <Tool primary label={t('play.start')} icon={{ name: 'play' }} onClick={onStart} />
        <LeaveTool saver={saver} />
        <Tool label={t('ready.watch')} icon={WATCH} onClick={() => openWith(`#/watch/${game.id}`, setup)} />
        <MuteTool />
      </div>
    </Panel>
  );
}

export function CrashPanel(props: { saver: GameSaver; onAgain(): void; onSlowMotion(): void }): JSX.Element {
  const { ending } = props.saver.run.world;
  return (
    <Panel title={titleOf(props.saver)} interrupts>
      <p class="goal">{ending && t(ending)}</p>
      <div class="tools">
        <Tool primary label={t('play.again')} icon={RESTART} onClick={props.onAgain} />
        <Tool label={t('over.slowMotion')} icon={WATCH} onClick={props.onSlowMotion} />
        <LeaveTool saver={props.saver} />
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
  readonly saver: GameSaver;
  readonly onward: Onward;
  /** Those won in all the other gardens. */
  readonly otherStars: number;
  onNext(): void;
  onAgain(): void;
}

export function ClearedPanel({ saver, onward, otherStars, onNext, onAgain }: ClearedPanelProps): JSX.Element {
  const { run, loop, marks } = saver;
  const { step: steps, score, level } = run.world;
  const rating = run.world.rating as Rating;
  const before = saver.placing.value?.levelBest;
  const isRecord =
    before && isBetterRun({ ...before, stars: rating.stars, score, steps, assist: marks.assist }, before);
  const hasNext = onward === 'garden' || onward === 'chapter';
  const share = async (): Promise<void> =>
    (await import('../../../share-replay')).shareReplay({ ...run.save(), assist: marks.assist });
  const notes = [
    onward === 'locked' ? whatOpens(chapterOf(level + 1)) : nextStar(rating, loop.movesByPress),
    onward === 'chapter' && t('journey.cleared.chapter', { name: chapterName(chapterOf(level + 1)) }),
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
          {before && !isRecord && <span class="muted">{t('journey.best', { steps: before.steps })}</span>}
        </p>
      </div>
      <NewMedals saver={saver} withGarments={false} />
      {saver.placing.value && run.setup.layouts.length === 0 && (
        <NewGarments
          game={run.game.id}
          medals={saver.newMedals.value}
          stars={[otherStars + (before?.stars ?? 0), otherStars + rating.stars]}
        />
      )}
      {notes.length > 0 && <p class="muted hint">{joinSentences(notes)}</p>}
      <div class="tools">
        {hasNext && <Tool primary label={t('journey.next')} icon={{ name: 'play' }} onClick={onNext} />}
        <LeaveTool saver={saver} primary={!hasNext} />
        <Tool label={t('play.again')} icon={RESTART} onClick={onAgain} />
        {!saver.launch.trial && <Tool label={t('play.share')} icon={{ name: 'share' }} onClick={share} />}
      </div>
    </Panel>
  );
}
