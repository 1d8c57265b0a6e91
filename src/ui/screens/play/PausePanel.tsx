import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { hasTouch } from '../../../platform/device';
import type { PlaySession } from '../../../play/play-session';
import { ask } from '../../components/ask';
import { MuteTool, Panel, RESTART, Tool } from '../../game-view/Panel';
import { navigate } from '../../routes';
import type { DialogName } from './dialog-props';
import { DialogTools } from './dialogs';
import { SetupTags } from './SetupTags';

const FLAG = { path: 'M6 21V4M6 5h12l-3 4 3 4H6' };

interface PausePanelProps {
  readonly session: PlaySession;
  onNewGame(): void;
  onOpen?(dialog: DialogName): void;
  readonly children?: ComponentChildren;
}

async function finish(session: PlaySession): Promise<void> {
  const text = t('pause.finish.text', { score: session.run.world.score });
  if (await ask(() => ({ title: t('pause.finish.title'), text, yes: t('pause.finish.yes') })))
    session.loop.end();
}

export function PausePanel({ session, onNewGame, onOpen, children }: PausePanelProps): JSX.Element {
  // With no levels to run out of, a game can go on for ever.
  const mayFinish = session.isUnderWay && session.table && !session.run.game.levels;
  const isKept = session.isUnderWay && session.traits.slot !== null;
  const picture = session.loop.picture.value;
  return (
    <Panel
      title={t('pause.title')}
      midGame
      interrupts
      badge={isKept && <span class="chip">{t('pause.saved')}</span>}
    >
      <SetupTags session={session} />
      {children}
      {picture !== 'shown' && (
        <p class="hint" role="alert">
          {t(picture === 'lost' ? 'pause.pictureLost' : 'pause.pictureRestored')}
        </p>
      )}
      {picture !== 'lost' && <p class="muted hint">{t(hasTouch() ? 'pause.tapHint' : 'pause.keyHint')}</p>}
      <div class="tools">
        <Tool
          primary
          isWaiting={picture === 'lost'}
          label={t('pause.resume')}
          icon={{ name: 'play' }}
          onClick={() => session.loop.resume()}
        />
        <Tool label={t('play.newGame')} icon={RESTART} onClick={onNewGame} />
        {mayFinish && <Tool label={t('pause.finish')} icon={FLAG} onClick={() => finish(session)} />}
        {onOpen && <DialogTools session={session} onOpen={onOpen} />}
        {session.traits.slot !== null && (
          <Tool
            label={t('pause.settings')}
            icon={{ name: 'sliders' }}
            onClick={() => navigate('#/settings')}
          />
        )}
        <MuteTool />
      </div>
    </Panel>
  );
}
