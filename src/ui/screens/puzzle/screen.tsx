import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { game } from '../../../games/journey/game';
import type { Launch } from '../../../play/launch';
import { useToday } from '../../components/use-today';
import { launchOf } from '../../launch-history';
import { navigate, type ScreenProps } from '../../routes';
import { checkDay } from '../daily/days';
import { Play } from '../play/Play';

export const placesNotices = true;

/** `#/puzzle` plays today's puzzle, and `#/puzzle/2026-12-01` that day's. Each day's is saved apart. */
export default function PuzzleScreen({ route }: ScreenProps): JSX.Element {
  const { date: today } = useToday();
  const request = useMemo(() => {
    const asked = route.path.join('/') || today;
    // A friend's challenge comes with its launch, and may be for a day that has not yet begun here.
    const kept = launchOf(route);
    if (kept?.launch.puzzleDate === asked && kept.launch.kind === 'puzzle') return kept;
    const puzzleDate = checkDay(asked, today, 'calendar.noSuchPuzzle');
    return { launch: { kind: 'puzzle', puzzleDate, seed: 0 } satisfies Launch, isNew: false };
  }, []);

  // The first step puts the date in the address, so only a puzzle that was not begun gives way at midnight.
  useLayoutEffect(() => {
    if (location.hash === '#/puzzle' && request.launch.puzzleDate !== today)
      navigate('#/puzzle', { replace: true });
  }, [today]);
  return <Play game={game} {...request} />;
}
