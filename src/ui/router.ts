import { createStore } from './common/store';

export interface Route {
  /** The screen's folder in `src/ui`. */
  readonly screen: string;
  /** The parts of the path after the screen's name. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Differs for each visit, so that following a link again opens it afresh. */
  readonly visit: number;
}

export interface ScreenProps {
  readonly route: Route;
}

let visits = 0;
/** How many of the app's own screens lie behind this one in the history. */
let depth: number = history.state?.depth ?? 0;

function readRoute(): Route {
  const [, address, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [screen = 'home', ...path] = address.split('/').filter(Boolean);
  return { screen, path, query: new URLSearchParams(query), visit: visits++ };
}

export const currentRoute = createStore(readRoute());

export function startRouter(): void {
  history.replaceState({ depth }, '');
  addEventListener('popstate', () => {
    depth = history.state?.depth ?? depth + 1;
    history.replaceState({ depth }, '');
    currentRoute.set(readRoute());
  });
}

export function navigate(hash: string, { replace = false } = {}): void {
  if (replace) rewriteAddress(hash);
  else history.pushState({ depth: ++depth }, '', hash);
  currentRoute.set(readRoute());
}

/** Changes what a reload opens, and leaves the screen as it is. */
export function rewriteAddress(hash: string): void {
  history.replaceState({ depth }, '', hash);
}

/** Goes to the screen before, or home from a link that was opened directly. */
export function goUp(): void {
  if (depth > 0) history.back();
  else navigate('#/', { replace: true });
}

export function absoluteLink(hash: string): string {
  return new URL(hash, location.href).href;
}
