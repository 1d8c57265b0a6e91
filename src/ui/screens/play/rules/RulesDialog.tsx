import type { JSX } from 'preact';
import type { Game, KeyAction } from '../../../../engine/game';
import { goalText, optionLabel } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { keyName } from '../../../../input/key-names';
import { Dialog } from '../../../components/Dialog';
import { MuteTool, Tool, WATCH } from '../../../game-view/Panel';
import { openWith } from '../../../launch-history';
import { navigate } from '../../../routes';
import { controlHint, hasKeys } from '../control-hint';
import { controlSettings } from '../control-target';
import type { PlayDialogProps } from '../dialog-props';
import { Lesson, lessonsOf } from './lessons';

function describeKey(game: Game, action: KeyAction): string {
  if (typeof action === 'string') return t('ready.keyAction', { action: action.replace('-', '') });
  return optionLabel(game, action.toggle);
}

export function RulesDialog({ session, onClose }: Pick<PlayDialogProps, 'session' | 'onClose'>): JSX.Element {
  const { loop, run, launch, traits } = session;
  const { game, setup } = run;
  const titleKeys = hasKeys() ? Object.entries(game.keys?.title ?? {}) : [];
  const watch = (): void => openWith(`#/watch/${game.id}`, { ...setup, kind: 'usual', seed: launch.seed });
  return (
    <Dialog title={t('ready.rules')} onClose={onClose}>
      <ul class="lessons">
        {lessonsOf(run).map((name) => (
          <Lesson key={name} game={game} name={name} />
        ))}
      </ul>
      <p>{goalText(game, setup.options)}</p>
      {!game.multiplayer && <p class="muted">{controlHint(loop, controlSettings(session))}</p>}
      {titleKeys.length > 0 && (
        <p class="muted hint">
          {titleKeys.map(([code, action]) => (
            <span key={code} class="key-hint">
              <kbd>{keyName(code)}</kbd> {describeKey(game, action)}{' '}
            </span>
          ))}
        </p>
      )}
      <div class="rule-tools row">
        {!traits.day && !session.isUnderWay && !run.canUndo && (
          <Tool label={t('ready.watch')} icon={WATCH} onClick={watch} />
        )}
        <Tool label={t('ready.lesson')} icon={{ name: 'play' }} onClick={() => navigate('#/lesson')} />
        <MuteTool />
      </div>
    </Dialog>
  );
}
