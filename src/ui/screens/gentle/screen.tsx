import type { JSX } from 'preact';
import { GAMES, loadGame } from '../../../games';
import { GENTLE_GAME } from '../../../play/launch';
import { useLoaded } from '../../components/use-loaded';
import { Play } from '../play/Play';

export const placesNotices = true;

/** Classic for small children: big cells, the four-way pad, a basket to fill and no way to lose. */
export default function GentleScreen(): JSX.Element | null {
  const game = useLoaded(() => loadGame(GAMES[0].id), []);
  return game ? <Play game={game} launch={GENTLE_GAME} isNew={false} /> : null;
}
