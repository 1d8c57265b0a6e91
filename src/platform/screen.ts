import { isInstalled, isIos } from './install';
import { listen, together } from './listen';

/** Before iOS 18.4 an installed app is granted the lock, and the screen goes off all the same. */
function ignoresWakeLock(): boolean {
  const [, major, minor] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(navigator.userAgent) ?? [];
  return isIos() && isInstalled() && Number(major) * 100 + Number(minor) < 1804;
}

/** Only Chromium says whether the host forbids a feature. */
const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): boolean } };

export const canKeepAwake =
  'wakeLock' in navigator && featurePolicy?.allowsFeature('screen-wake-lock') !== false && !ignoresWakeLock();
/** On an iPad a swipe down leaves full screen, whatever the page does, and a swipe is how the snake is steered. */
export const canFillScreen = Boolean(document.fullscreenEnabled) && !isIos();

let isFingerDown = false;
for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) {
  const note = ({ pointerType }: PointerEvent): void => {
    isFingerDown = type === 'pointerdown' && pointerType !== 'mouse';
  };
  addEventListener(type, note, { capture: true });
}

/** A finger that comes down is no user activation; lifting it is. */
function isActivated(): boolean {
  return navigator.userActivation?.isActive ?? !isFingerDown;
}

function onActivation(run: () => void): () => void {
  const check = (): unknown => isActivated() && run();
  return listen(window, { pointerup: check, touchend: check, click: check, keydown: check });
}

/** Keeps the screen on, where the device allows it. Returns its own clean-up. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  const lost = (): null => {
    lock = null;
    return null;
  };
  const request = (): void => {
    if (!canKeepAwake || lock || document.hidden) return;
    lock = navigator.wakeLock.request('screen').then((held) => {
      held.onrelease = lost;
      return held;
    }, lost);
  };
  // Only Safari needs an activation. With a gamepad or a followed link none may ever come, so only a finger is waited for.
  if (isActivated() || !isFingerDown) request();
  return together(
    onActivation(request),
    listen(document, { visibilitychange: request }),
    () => void lock?.then((held) => held?.release()).catch(() => undefined),
  );
}

let stopWaiting: (() => void) | undefined;

/** Going full screen needs a user activation, so it waits for the next one on this screen. */
export function setFullScreen(wanted: boolean): void {
  stopWaiting?.();
  const isFull = Boolean(document.fullscreenElement);
  if (!canFillScreen || wanted === isFull) return;
  if (wanted && !isActivated()) {
    stopWaiting = together(
      onActivation(() => setFullScreen(true)),
      listen(window, { hashchange: () => stopWaiting?.() }),
    );
  } else {
    const root = document.documentElement;
    const change = wanted ? root.requestFullscreen({ navigationUI: 'hide' }) : document.exitFullscreen();
    // If the browser refuses, the game carries on in its window.
    change.catch(() => undefined);
  }
}
