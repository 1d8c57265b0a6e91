import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import type { PlaySession } from '../../../play/play-session';
import { isFirstGame } from '../../first-play';
import { controlHint } from './control-hint';
import { controlSettings } from './control-target';

/** In a newcomer's first game, a snake that nobody has steered stops short of its crash, and this says what to do. */
export function FirstTurn({ session }: { session: PlaySession }): JSX.Element | null {
  const { loop } = session;
  useLayoutEffect(() => {
    loop.awaitsFirstTurn = isFirstGame.peek();
    return loop.subscribe(() => {
      if (!loop.awaitsFirstTurn) isFirstGame.value = false;
    });
  }, [loop]);
  if (!loop.isWaitingForTurn.value) return null;
  return (
    <p class="first-turn" role="alert">
      <strong>{t('play.turnNow')}</strong> {controlHint(loop, controlSettings(session))}
    </p>
  );
}
