import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import type { PlaySession } from '../../../play/play-session';
import { Tool } from '../../game-view/Panel';
import { goUp, navigate, openerWithin, returnTo } from '../../routes';

const MAP = { path: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14' };

/** The way out of a game: to where its launch says, or else to the game's map or its scores. */
export function ExitTool({ session, primary }: { session: PlaySession; primary?: boolean }): JSX.Element {
  const { game } = session.run;
  if (session.traits.exit === 'editor')
    return <Tool primary={primary} label={t('over.editor')} icon={{ name: 'pencil' }} onClick={goUp} />;
  if (game.stars) {
    const openMap = (): void => returnTo(openerWithin(`#/${game.id}`), { replace: true });
    return <Tool primary={primary} label={t('journey.map')} icon={MAP} onClick={openMap} />;
  }
  const openScores = (): void => navigate(`#/scores/${game.id}?score=${session.id}`);
  return <Tool primary={primary} label={t('over.scores')} icon={{ name: 'trophy' }} onClick={openScores} />;
}
