import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded';
import type { Gain } from './garments';

/** What a gain has just unlocked in the wardrobe, if anything. Its code loads only when there is a gain. */
export function NewGarments(gain: Gain): JSX.Element | null {
  const isGain = Boolean(gain.medals?.length || gain.stars || gain.streak);
  const list = useLoaded(async () => (isGain ? import('./UnlockedList') : null), [isGain]);
  return list ? <list.UnlockedList {...gain} /> : null;
}
