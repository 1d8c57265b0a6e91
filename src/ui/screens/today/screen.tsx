import type { JSX } from 'preact';
import { dayOf } from '../../../play/daily';
import { listSaves } from '../../../storage/overview';
import { useLoaded } from '../../components/use-loaded';
import type { ScreenProps } from '../../routes';
import { checkDay } from '../daily/days';
import { loadDaily } from '../daily/today';
import { Play } from '../play/Play';

export const placesNotices = true;

/**
 * Plays the daily game. `#/today/saved` carries on with the saved one, even after its midnight, and
 * `#/today/2026-12-01` is a past day's, unranked and saved apart.
 */
export default function TodayScreen({ route }: ScreenProps): JSX.Element | null {
  const opened = useLoaded(async () => {
    const today = dayOf(new Date()).date;
    const [asked = today] = route.path;
    const saved = asked === 'saved' ? (await listSaves()).find(({ slot }) => slot === 'daily') : undefined;
    const isPast = asked !== 'saved' && checkDay(asked, today) !== today;
    const { game, launch } = await loadDaily(isPast ? asked : (saved?.daily ?? today));
    return { game, launch: isPast ? { ...launch, kind: 'past-day' as const } : launch, isNew: !isPast };
  }, []);
  return opened ? <Play {...opened} /> : null;
}
