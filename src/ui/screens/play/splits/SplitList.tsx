import type { JSX } from 'preact';
import type { PlaySession } from '../../../../play/play-session';
import { Splits } from '../../../challenge/Splits';
import { useLoaded } from '../../../components/use-loaded';
import { splitsToBeat } from './use-splits';

/** For a result: this game's times, if it reached any. */
export function SplitList({ session }: { session: PlaySession }): JSX.Element | null {
  const splits = session.splits.value;
  const others = useLoaded(async () => (splits.length > 0 ? splitsToBeat(session) : []), [session]);
  return <Splits splits={splits} others={others} />;
}
