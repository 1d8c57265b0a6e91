import type { GameInfo } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import type { Setup } from '../../engine/setup';
import type { Rival } from '../../formats/challenge';
import { kindWith, raceAgainst } from '../../play/launch';
import { loadFriend } from '../../storage/friends';
import { wouldSpoil } from '../../storage/puzzle-days';
import { openWith } from '../launch-history';
import { currentRoute, navigate } from '../routes';

export async function withKnownName(rival: Rival): Promise<Rival> {
  const friend = await loadFriend(rival.from.id);
  return { ...rival, knownAs: friend?.nickname?.name || rival.from.name || friend?.name };
}

/** Opens a game beside that run's ghost. With a rival, it counts in Friends. */
export async function openRace(
  ghost: Recording,
  rival?: Rival,
  { day, replace }: { readonly day?: string; readonly replace?: boolean } = {},
): Promise<void> {
  const route = currentRoute.peek();
  const hidesGhost = await wouldSpoil(ghost.setup);
  const launch = raceAgainst(ghost, rival && { ...(await withKnownName(rival)), hidesGhost }, day);
  if (route !== currentRoute.peek()) return;
  if (launch.kind === 'puzzle')
    return openWith(`#/puzzle/${launch.puzzleDate}`, {
      ...launch,
      ghost: hidesGhost && !rival ? undefined : ghost,
    });
  const address = launch.kind === 'past-day' ? `#/today/${launch.date}` : '#/today';
  openWith(launch.kind === 'race' ? `#/play/${ghost.setup.game}` : address, launch, { replace });
}

/** The same game on a seed of its own, for the next challenge. A daily game's rematch is today's. */
export function openRematch({ id }: GameInfo, setup: Setup, day?: string): void {
  if (day) navigate('#/daily');
  else if (setup.puzzleDate) navigate('#/puzzle');
  else
    openWith(`#/play/${id}`, { ...setup, kind: kindWith(setup.layouts), rules: undefined, seed: undefined });
}
