import { signal } from '@preact/signals';
import { type Address, parseAddress } from '../formats/address';

export interface Route extends Address {
  /** Differs for each visit, so that following a link again opens it afresh. */
  readonly visit: number;
}

export interface ScreenProps {
  readonly route: Route;
}

let visits = 0;

function readRoute(): Route {
  return { ...parseAddress(location.hash), visit: visits++ };
}

export const currentRoute = signal(readRoute());

/** Each entry of the history records whether the one behind it is the screen above it. */
interface Entry {
  readonly isUnderParent: boolean;
  /** The address, without its query, of the screen whose button opened it. */
  readonly openedFrom?: string;
}

export function startRouter(): void {
  // A link opened afresh gets the games behind it, so that the browser's Back goes up as the app's does.
  if (!history.state && currentRoute.value.screen !== 'home') {
    const { hash } = location;
    history.replaceState({ isUnderParent: false }, '', '#/');
    history.pushState({ isUnderParent: true }, '', hash);
  }
  addEventListener('popstate', () => {
    if (!history.state) history.replaceState({ isUnderParent: currentRoute.value.screen === 'home' }, '');
    currentRoute.value = readRoute();
  });
}

export function navigate(hash: string, { replace = false } = {}): void {
  const { screen, path } = currentRoute.peek();
  const entry: Entry = { isUnderParent: true, openedFrom: ['#', screen, ...path].join('/') };
  if (replace) rewriteAddress(hash);
  else history.pushState(entry, '', hash);
  currentRoute.value = readRoute();
}

/** Changes what a reload opens, and leaves the screen as it is. */
export function rewriteAddress(hash: string): void {
  history.replaceState(history.state, '', hash);
}

/** Goes to the screen that this one was opened from, or home if a link led here. */
export function goUp(): void {
  if (history.state?.isUnderParent) history.back();
  else navigate('#/', { replace: true });
}

let leftVisit = -1;

/** Goes back if this screen was opened from that one, and otherwise opens it. */
export function returnTo(address: string, how?: { replace: boolean }): void {
  const { visit } = currentRoute.peek();
  // Going back takes a moment, and a second tap meanwhile would go back twice.
  if (visit === leftVisit) return;
  leftVisit = visit;
  if (history.state?.openedFrom === address) goUp();
  else navigate(address, how);
}

/** The address of the screen whose button opened this one, if that is a part of `address`; otherwise `address`. */
export function openerWithin(address: string): string {
  const opener: string = history.state?.openedFrom ?? '';
  return opener.startsWith(`${address}/`) ? opener : address;
}

export function absoluteLink(hash: string): string {
  return new URL(hash, location.href).href;
}
