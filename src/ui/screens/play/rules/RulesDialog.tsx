import type { JSX } from 'preact';
import { gameText, goalText } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { Dialog } from '../../../components/Dialog';
import { Icon } from '../../../components/Icon';
import { lessonPicture } from '../../../components/pictures';
import { navigate } from '../../../routes';
import { controlHint } from '../control-hint';
import { controlSettings } from '../control-target';
import type { PlayDialogProps } from '../dialog-props';
import { lessonsOf } from './lessons-of';
import './rules-dialog.css';

export function RulesDialog({ session, onClose }: Pick<PlayDialogProps, 'session' | 'onClose'>): JSX.Element {
  const { loop } = session;
  const { game, setup } = loop.run;
  return (
    <Dialog
      title={t('ready.rules')}
      onClose={onClose}
      footer={
        <button type="button" class="button" onClick={() => navigate('#/lesson')}>
          <Icon name="play" />
          {t('ready.lesson')}
        </button>
      }
    >
      <ul class="lessons">
        {lessonsOf(loop.run).map((lesson) => (
          <li key={lesson}>
            <img src={lessonPicture(game.id, lesson)} alt="" width={120} height={80} />
            {gameText(game, `lesson.${lesson}`)}
          </li>
        ))}
      </ul>
      <p>{goalText(game, setup.options)}</p>
      {!game.multiplayer && <p class="muted">{controlHint(loop, controlSettings(session))}</p>}
    </Dialog>
  );
}
