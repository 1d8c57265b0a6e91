import type { JSX } from 'preact';
import { loadGame } from '../../games';
import { launchFromQuery } from '../../play/launch';
import { useLoaded } from '../common/use-loaded';
import type { ScreenProps } from '../router';
import { takeLaunch } from './launch';
import { Play } from './Play';

export const placesNotices = true;

export default function PlayScreen({ route }: ScreenProps): JSX.Element | null {
  const opened = useLoaded(async () => {
    const wish = takeLaunch(route) ?? launchFromQuery(route.query);
    return { wish, game: await loadGame(route.path.join('/')) };
  }, []);
  return opened ? <Play {...opened} address={`#/play/${opened.game.id}`} /> : null;
}
