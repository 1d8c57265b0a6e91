import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { dayOf } from '../../../play/daily';
import type { PlaySession } from '../../../play/play-session';
import { Tool, type ToolProps } from '../../game-view/Panel';
import { goUp, navigate, openerWithin, returnTo } from '../../routes';

const MAP = { path: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14' };
export const CALENDAR = { path: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5' };

/** The calendar that the puzzle was opened from, or else its day there. */
function openCalendar(date = ''): void {
  const opener: string = history.state?.openedFrom ?? '';
  const day = date < dayOf(new Date()).date ? `/${date}` : '';
  returnTo(opener.startsWith('#/daily') ? opener : `#/daily${day}?puzzle`, { replace: true });
}

/** The way out of a game: to where its launch says, or else to the game's map or its scores. */
export function exitOf(session: PlaySession): ToolProps {
  const { game, setup } = session.run;
  if (session.traits.exit === 'editor')
    return { label: t('over.editor'), icon: { name: 'pencil' }, onClick: goUp };
  if (session.traits.exit === 'back')
    return { label: t('editor.done'), icon: { name: 'tick' }, onClick: goUp };
  if (session.traits.exit === 'calendar')
    return { label: t('puzzle.calendar'), icon: CALENDAR, onClick: () => openCalendar(setup.puzzleDate) };
  if (game.stars) {
    const openMap = (): void => returnTo(openerWithin(`#/${game.id}`), { replace: true });
    return { label: t('journey.map'), icon: MAP, onClick: openMap };
  }
  const openScores = (): void => navigate(`#/scores/${game.id}?score=${session.id}`);
  return { label: t('over.scores'), icon: { name: 'trophy' }, onClick: openScores };
}

export function ExitTool({ session }: { session: PlaySession }): JSX.Element {
  return <Tool {...exitOf(session)} />;
}
