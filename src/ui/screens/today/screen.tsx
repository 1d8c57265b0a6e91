import type { JSX } from 'preact';
import { loadGame } from '../../../games';
import { dayOf } from '../../../play/daily';
import { listSaves } from '../../../storage/overview';
import { useLoaded } from '../../components/use-loaded';
import { launchOf } from '../../launch-history';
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
    const race = launchOf(route);
    // `#/today` by itself never opens yesterday's race.
    const isCurrent = route.path.length > 0 || (race?.launch.kind === 'daily' && race.launch.date === today);
    if (race?.launch.ghost && isCurrent)
      return { game: await loadGame(race.launch.ghost.setup.game), ...race };
    const [asked = today] = route.path;
    const saved = asked === 'saved' ? (await listSaves()).find(({ slot }) => slot === 'daily') : undefined;
    const isPast = asked !== 'saved' && checkDay(asked, today) !== today;
    const { game, launch } = await loadDaily(isPast ? asked : (saved?.daily ?? today));
    return { game, launch: isPast ? { ...launch, kind: 'past-day' as const } : launch, isNew: !isPast };
  }, []);
  return opened ? <Play {...opened} /> : null;
}
