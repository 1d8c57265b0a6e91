import type { JSX } from 'preact';
import type { Game, KeyAction } from '../../../engine/game';
import { optionLabel } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { keyName } from '../../../input/key-names';
import { hasTouch } from '../../../platform/device';
import type { PlaySession } from '../../../play/play-session';
import { updateGameSetting } from '../../../storage/settings';
import { MuteTool, Panel, RESTART, Tool, WATCH } from '../../game-view/Panel';
import { openWith } from '../../launch-history';
import { controlHint, hasKeys } from './control-hint';
import { controlSettings, controlsOf, hasRelativeArrows } from './control-target';
import type { DialogName } from './dialog-props';
import { DialogTools } from './dialogs';
import { RuleStrip } from './rules/RuleStrip';
import { SetupTags } from './SetupTags';

interface TitlePanelProps {
  readonly session: PlaySession;
  onStart(): void;
  onNewGame(): void;
  onOpen(dialog: DialogName): void;
}

function describeKey(game: Game, action: KeyAction): string {
  if (typeof action === 'string') return t('ready.keyAction', { action: action.replace('-', '') });
  return optionLabel(game, action.toggle);
}

export function WatchTool({ session: { run, launch } }: { session: PlaySession }): JSX.Element {
  const watch = (): void =>
    openWith(`#/watch/${run.game.id}`, { ...run.setup, kind: 'usual', seed: launch.seed });
  return <Tool label={t('ready.watch')} icon={WATCH} onClick={watch} />;
}

/** The ready screen: the goal, the controls, and the ways to change the game. */
export function TitlePanel({ session, onStart, onNewGame, onOpen }: TitlePanelProps): JSX.Element {
  const { run, traits, isUnderWay } = session;
  const { game } = run;
  const relative = hasRelativeArrows(run);
  const titleKeys = hasTouch() ? [] : Object.entries(game.keys?.title ?? {});

  return (
    <Panel title={game.name} midGame={isUnderWay} badge={<SetupTags session={session} />}>
      <RuleStrip session={session} />
      <p class="muted hint">{controlHint(session.loop, controlSettings(session))}</p>
      {controlsOf(run).relativeArrows && hasKeys() && (
        <div class="arrow-choice">
          <p class="muted hint">{t(relative ? 'ready.relativeArrows' : 'ready.screenArrows')}</p>
          <button
            type="button"
            class="button"
            onClick={(event) => {
              updateGameSetting('relativeArrows', game.id, !relative);
              if (event.detail > 0) event.currentTarget.blur();
            }}
          >
            {t(relative ? 'ready.useScreen' : 'ready.useRelative')}
          </button>
        </div>
      )}
      {titleKeys.length > 0 && (
        <p class="muted hint">
          {titleKeys.map(([code, action]) => (
            <span key={code} class="key-hint">
              <kbd>{keyName(code)}</kbd> {describeKey(game, action)}{' '}
            </span>
          ))}
        </p>
      )}
      <div class="tools">
        <Tool
          primary
          label={t(isUnderWay ? 'play.continue' : 'play.start')}
          icon={{ name: 'play' }}
          onClick={onStart}
        />
        {isUnderWay && <Tool label={t('play.newGame')} icon={RESTART} onClick={onNewGame} />}
        <DialogTools session={session} onOpen={onOpen} />
        {!traits.day && !isUnderWay && <WatchTool session={session} />}
        <MuteTool />
      </div>
    </Panel>
  );
}
