import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { hasTouch } from '../../../platform/device';
import type { PlaySession } from '../../../play/play-session';
import { storageFault } from '../../../storage/trouble';
import { ask } from '../../components/ask';
import { MuteTool, RESTART, Tool } from '../../game-view/Panel';
import { navigate } from '../../routes';
import { LevelsTool, OptionsTool, RulesTool } from './dialogs';
import { Bar } from './panels/Bar';
import type { Live } from './parts';
import { SetupTags } from './SetupTags';

export const FLAG = { path: 'M6 21V4M6 5h12l-3 4 3 4H6' };

interface PauseBarProps {
  readonly live: Live;
  onNewGame(): void;
  /** False where the options and the level are not chosen here. */
  readonly hasOptions?: boolean;
  readonly children?: ComponentChildren;
}

async function finish(session: PlaySession): Promise<void> {
  const text = t('pause.finish.text', { score: session.run.world.score });
  if (await ask(() => ({ title: t('pause.finish.title'), text, yes: t('pause.finish.yes') })))
    session.loop.end();
}

export function PauseBar({ live, onNewGame, hasOptions = true, children }: PauseBarProps): JSX.Element {
  const { session, openDialog } = live;
  // With no levels to run out of, a game can go on for ever.
  const mayFinish = session.isUnderWay && session.table && !session.run.game.levels;
  const isStored = session.traits.slot !== null;
  const picture = session.loop.picture.value;
  return (
    <Bar
      title={t('pause.title')}
      interrupts
      tags={
        <>
          {session.isUnderWay && isStored && !storageFault.value && (
            <span class="chip">{t('pause.saved')}</span>
          )}
          <SetupTags session={session} />
        </>
      }
      hint={picture === 'lost' ? undefined : t(hasTouch() ? 'pause.tapHint' : 'pause.keyHint')}
      main={{
        label: t('pause.resume'),
        icon: { name: 'play' },
        isWaiting: picture === 'lost',
        onClick: () => session.loop.resume(),
      }}
      tools={
        <>
          <Tool label={t('play.newGame')} icon={RESTART} onClick={onNewGame} />
          {hasOptions && <OptionsTool session={session} onOpen={openDialog} />}
        </>
      }
      more={
        <>
          {mayFinish && <Tool label={t('pause.finish')} icon={FLAG} onClick={() => finish(session)} />}
          {hasOptions && <LevelsTool session={session} onOpen={openDialog} />}
          <RulesTool onOpen={openDialog} />
          {isStored && (
            <Tool
              label={t('pause.settings')}
              icon={{ name: 'sliders' }}
              onClick={() => navigate('#/settings')}
            />
          )}
          <MuteTool />
        </>
      }
    >
      {children}
      {picture !== 'shown' && (
        <p class="hint" role="alert">
          {t(picture === 'lost' ? 'pause.pictureLost' : 'pause.pictureRestored')}
        </p>
      )}
    </Bar>
  );
}
