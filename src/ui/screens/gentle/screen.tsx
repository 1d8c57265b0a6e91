import type { JSX } from 'preact';
import { GAMES, loadGame } from '../../../games';
import type { Launch } from '../../../play/launch';
import { useLoaded } from '../../components/use-loaded';
import { Play } from '../play/Play';

export const placesNotices = true;

const GENTLE: Launch = {
  kind: 'gentle',
  options: { gentle: true, size: 'small', speed: 'slow', apples: 3 },
};

/** Classic for small children: big cells, the four-way pad, and no way to lose. */
export default function GentleScreen(): JSX.Element | null {
  const game = useLoaded(() => loadGame(GAMES[0].id), []);
  return game ? <Play game={game} launch={GENTLE} isNew={false} /> : null;
}
