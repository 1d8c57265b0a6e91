import { useEffect } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { listen } from '../../../platform/listen';
import type { Launch } from '../../../play/launch';
import type { PlaySession } from '../../../play/play-session';
import { revisionOf } from '../../../storage/changes';
import { REPLACED } from '../../../storage/levels';
import { notify } from '../../components/notices';
import { importLevels } from '../../level-import/load';

/** Whether the game plays the levels that the player has loaded in place of the built-in ones. */
export function takesLoadedLevels({ run, launch }: PlaySession): boolean {
  return run.game.layouts?.use === 'replace' && !launch.layouts;
}

/** A game not yet begun takes up newly loaded levels. While `accepting`, a dropped file or pasted text loads some. */
export function useLoadedLevels(
  session: PlaySession,
  begin: (launch: Launch) => unknown,
  accepting: boolean,
): void {
  useEffect(() => {
    const seen = revisionOf(REPLACED.name).peek();
    return revisionOf(REPLACED.name).subscribe((revision) => {
      if (revision === seen || !takesLoadedLevels(session)) return;
      if (session.run.world.step === 0) begin(session.launch);
      else if (session.isUnderWay) notify(t('play.keepsLevels'));
    });
  }, [session]);

  useEffect(() => {
    if (!accepting || !takesLoadedLevels(session)) return;
    const take = (event: Event, data: DataTransfer | null): void => {
      const source = data?.files[0] ?? data?.getData('text/plain');
      if (!source) return;
      event.preventDefault();
      void importLevels(session.run.game, source);
    };
    return listen(window, {
      dragover: (event) => event.preventDefault(),
      drop: (event) => take(event, event.dataTransfer),
      paste: (event) => take(event, event.clipboardData),
    });
  }, [session, accepting]);
}
