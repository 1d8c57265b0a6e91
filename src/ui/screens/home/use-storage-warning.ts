import { useEffect } from 'preact/hooks';
import { message } from '../../../engine/message';
import { installOffer } from '../../../platform/install';
import { takeWarning } from '../../../storage/fragile';
import { backUp } from '../../backup/back-up';
import { notify, withdraw } from '../../components/notices';
import { tellIfRefused } from '../../components/refusals';
import { useLoaded } from '../../components/use-loaded';

/** Says once that the browser may clear what the player has. The notice does not follow them into a game. */
export function useStorageWarning(): void {
  const warns = useLoaded(takeWarning, []);
  useEffect(() => {
    if (!warns) return;
    const text = message(installOffer.peek() === 'none' ? 'home.fragile' : 'home.fragileInTab');
    notify(text, {
      sticky: true,
      action: { label: message('home.backUp'), run: () => tellIfRefused(backUp) },
    });
    return () => withdraw(text);
  }, [warns]);
}
