import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { soleLevel } from '../../../play/own-level-bests';
import type { PlaySession } from '../../../play/play-session';
import { addLevels } from '../../../storage/library';
import { isInLibrary } from '../../../storage/own-level-runs';
import { sendBack } from '../../challenge/share-challenge';
import { notify } from '../../components/notices';
import { useLoaded } from '../../components/use-loaded';
import { Tool, type ToolProps } from '../../game-view/Panel';
import { shareReplay } from '../../share-replay';
import { shareDaily } from '../daily/share-daily';

/** Share, or Send back in a game that came from a friend. */
export function shareOf(session: PlaySession): ToolProps {
  const { rival, day } = session.traits;
  const icon = { name: 'share' } as const;
  if (rival)
    return { label: t('challenge.sendBack'), icon, onClick: () => sendBack(rival, session.checkedRun()) };
  const onClick = (): void =>
    day ? shareDaily(day, session.replay()) : shareReplay(session.replay(), session.run, true);
  return { label: t('play.share'), icon, onClick };
}

/** Nothing of a try-out leaves the editor. */
export function ShareTool({ session }: { session: PlaySession }): JSX.Element | null {
  return session.traits.slot ? <Tool {...shareOf(session)} /> : null;
}

/** For a level that came in a link, and is not yet in the library. */
export function KeepTool({ session }: { session: PlaySession }): JSX.Element | null {
  const { run, traits } = session;
  const level =
    traits.slot && !traits.isPreset && run.setup.layouts.length === 1 ? soleLevel(run) : undefined;
  const isNew = useLoaded(async () => level && !(await isInLibrary(level)), [level]);
  const [isKept, setKept] = useState(false);
  if (!level || !isNew) return null;
  const keep = async (): Promise<void> => {
    setKept(true);
    await addLevels([level], '');
    notify(t('level.kept'));
  };
  return (
    <Tool
      label={t('level.keep', { count: 1 })}
      icon={{ name: isKept ? 'tick' : 'plus' }}
      isWaiting={isKept}
      onClick={keep}
    />
  );
}
