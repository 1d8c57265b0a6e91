// A screen's launch is kept in its entry of the history, so Back, Forward and a reload all find it again.
import { type Launch, launchFromQuery } from '../play/launch';
import { navigate, type Route } from './routes';

export interface LaunchRequest {
  readonly launch: Launch;
  /** It asks for a new game. Once that has been answered, a saved game is the later one and comes first. */
  readonly isNew: boolean;
  /** The id of the match that ended here, whose podium Back and a reload return to. */
  readonly endedMatch?: string;
}

export function keepLaunch(address: string, request: LaunchRequest): void {
  history.replaceState({ ...history.state, launched: { address, request } }, '', address);
}

/** Opens a screen with a launch that is too big for an address. */
export function openWith(address: string, launch: Launch, { replace = false } = {}): void {
  navigate(address, { replace });
  keepLaunch(address, { launch, isNew: true });
}

/** What this screen was opened with or last played, if anything. */
export function launchOf({ query }: Route): LaunchRequest | null {
  const kept = history.state?.launched;
  if (kept?.address === location.hash) return kept.request;
  const launch = launchFromQuery(query);
  return launch && { launch, isNew: true };
}
