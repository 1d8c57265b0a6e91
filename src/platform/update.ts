import { signal } from '@preact/signals';
import { Workbox } from 'workbox-window';

export interface PwaListeners {
  /** Everything is cached for the first time. */
  onOfflineReady(): void;
  /** A new version is downloaded. `apply` reloads this tab into it, and no other tab. */
  onUpdateReady(apply: () => void): void;
}

const CHECK_EVERY_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 1000;
const canInstall = import.meta.env.PROD && 'serviceWorker' in navigator;

/** Whether the app would open with no network. It is `unavailable` over plain HTTP and where storage is blocked. */
export const offlineState = signal<'unavailable' | 'downloading' | 'stopped' | 'ready'>(
  canInstall ? 'downloading' : 'unavailable',
);

function becomesActive({ installing, waiting }: ServiceWorkerRegistration): Promise<boolean> {
  const worker = installing ?? waiting;
  return new Promise((resolve) => {
    if (!worker) return resolve(false);
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(worker.state === 'activated');
    });
  });
}

/** A first download that fails leaves no registration to update, so it is begun again. It keeps the files it has. */
async function install(listeners: PwaListeners, retryMs: number): Promise<void> {
  const workbox = new Workbox(new URL('sw.js', document.baseURI).href);
  const registration = await workbox.register().catch((error) => {
    // A network's failure is a TypeError.
    if (!(error instanceof TypeError)) throw error;
  });
  const isFirst = !registration?.active;
  if (registration && isFirst) offlineState.value = 'downloading';
  if (registration && (!isFirst || (await becomesActive(registration)))) {
    offlineState.value = 'ready';
    if (isFirst) listeners.onOfflineReady();
    return watchForUpdates(workbox, registration, listeners);
  }
  offlineState.value = 'stopped';
  const waiting = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, retryMs);
    addEventListener('online', resolve, { signal: waiting.signal });
    document.addEventListener('visibilitychange', resolve, { signal: waiting.signal });
  });
  waiting.abort();
  return install(listeners, Math.min(retryMs * 1.5, CHECK_EVERY_MS));
}

function watchForUpdates(
  workbox: Workbox,
  registration: ServiceWorkerRegistration,
  { onUpdateReady }: PwaListeners,
): void {
  let offered = registration.active;

  const apply = (): void => {
    const { waiting } = registration;
    // With none waiting, another tab has already let it in.
    if (!waiting) location.reload();
    waiting?.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
    workbox.messageSkipWaiting();
  };
  const offer = (worker: ServiceWorker | null): void => {
    if (!worker || worker === offered) return;
    offered = worker;
    onUpdateReady(apply);
  };

  // Workbox's own `waiting` event stops after the first download, even one that failed.
  const watchDownload = (): void =>
    registration.installing?.addEventListener('statechange', () => offer(registration.waiting));
  registration.addEventListener('updatefound', watchDownload);
  watchDownload();
  offer(registration.waiting);
  workbox.addEventListener('controlling', () => offer(registration.active));

  // An installed app may stay open for weeks without the page load that makes a browser look.
  const check = (): void => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, CHECK_EVERY_MS);
}

export function startPwa(listeners: PwaListeners): void {
  if (!canInstall) return;
  install(listeners, FIRST_RETRY_MS).catch(() => {
    offlineState.value = 'unavailable';
  });
}
