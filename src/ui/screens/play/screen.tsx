import type { JSX } from 'preact';
import { loadGame } from '../../../games';
import { usualLaunch } from '../../../play/launch';
import { useLoaded } from '../../components/use-loaded';
import { launchOf } from '../../launch-history';
import type { ScreenProps } from '../../routes';
import { Play } from './Play';

export const placesNotices = true;

const UPRIGHT_PHONE = '(max-width: 600px) and (max-aspect-ratio: 3/4)';

export default function PlayScreen({ route }: ScreenProps): JSX.Element | null {
  const opened = useLoaded(async () => {
    const game = await loadGame(route.path.join('/'));
    // A new game is fitted to the phone, but never for an address alone.
    const offered =
      history.state?.openedFrom === '#/home' && matchMedia(UPRIGHT_PHONE).matches ? game.uprightOptions : {};
    return { game, ...(launchOf(route) ?? { launch: usualLaunch(game, offered), isNew: false }) };
  }, []);
  return opened ? <Play {...opened} /> : null;
}
