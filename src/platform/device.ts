import { listen, together } from './listen';

export function hasTouch(): boolean {
  return navigator.maxTouchPoints > 0 || matchMedia('(any-pointer: coarse)').matches;
}

/** As far as a page can tell: a touch screen with a mouse or a trackpad has keys too. */
export function hasKeyboard(): boolean {
  return !hasTouch() || matchMedia('(any-pointer: fine)').matches;
}

/** Desktops and Firefox for Android have the function, and do nothing when it is called. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && hasTouch() && !navigator.userAgent.includes('Firefox/');
}

/** Calls back when the player's attention has surely left the field: hidden, unfocused or turned. */
export function watchInterruptions(onInterrupt: () => void): () => void {
  const portrait = matchMedia('(orientation: portrait)');
  return together(
    listen(document, { visibilitychange: () => document.hidden && onInterrupt() }),
    listen(window, { blur: onInterrupt, pagehide: onInterrupt }),
    listen(portrait, { change: onInterrupt }),
    listen(screen.orientation ?? portrait, { change: onInterrupt }),
  );
}

const SLEEP_CHECK_MS = 50;
const SHORTEST_SLEEP_MS = 10_000;

/** Calls back as the device wakes. A laptop may sleep with no event, but the date moves on while its timers stand. */
export function watchWaking(onWake: () => void): () => void {
  let seenAt = Date.now();
  const timer = setInterval(() => {
    const now = Date.now();
    if (now - seenAt > SHORTEST_SLEEP_MS) onWake();
    seenAt = now;
  }, SLEEP_CHECK_MS);
  return () => clearInterval(timer);
}
