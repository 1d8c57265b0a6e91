import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

// Caches are named for the scope, and nothing outside the list is answered, so two copies can share a host.
const { scope } = self.registration;
const ASSETS = `${scope}assets/`;
/** The files of earlier versions, for pages that were open when another tab took the update. */
const RETIRED = `snake-garden-retired-${scope}`;

/** Of the six connections that a browser opens to a host, this leaves one to the page. */
const FILES_AT_ONCE = 5;
const FILES = self.__WB_MANIFEST;

const OPTIONS: ConstructorParameters<typeof PrecacheController>[0] = {
  plugins: [
    {
      // Some hosts answer for a file that is not uploaded yet with their front page.
      async cacheWillUpdate({ request, response }) {
        const isPage = response.headers.get('content-type')?.startsWith('text/html');
        return response.ok && !(isPage && request.url.startsWith(ASSETS)) ? response : null;
      },
    },
  ],
};
const precache = new PrecacheController(OPTIONS);
precache.addToCacheList(FILES);

/** A controller fetches one file at a time, which on a slow link is mostly waiting. So each file has its own. */
async function download(event: ExtendableEvent, queue: PrecacheEntry[]): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) {
    const controller = new PrecacheController(OPTIONS);
    controller.addToCacheList([file]);
    await controller.install(event);
  }
}

async function openPages(): Promise<Client[]> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(scope));
}

async function retireOldAssets(): Promise<void> {
  if ((await openPages()).length === 0) return;
  const cache = await caches.open(precache.strategy.cacheName);
  for (const request of await cache.keys()) {
    if (!request.url.startsWith(ASSETS) || precache.getCacheKeyForURL(request.url)) continue;
    const response = await cache.match(request);
    if (response) await (await caches.open(RETIRED)).put(request, response);
  }
}

async function dropRetiredAssets(arrivingPage: string): Promise<void> {
  // This waits for the new page, and so for the one that it replaces to be gone.
  await self.clients.get(arrivingPage);
  if ((await openPages()).every((page) => page.id === arrivingPage)) await caches.delete(RETIRED);
}

async function answer(url: string, request: Request): Promise<Response> {
  const cached = await precache
    .matchPrecache(url)
    .then((found) => found ?? caches.match(url, { cacheName: RETIRED }))
    .catch(() => undefined);
  return cached ?? fetch(request);
}

// If any file fails, so does the install, and the old version goes on whole. The next try keeps what has come.
self.addEventListener('install', (event) => {
  const queue = [...FILES];
  event.waitUntil(Promise.all(Array.from({ length: FILES_AT_ONCE }, () => download(event, queue))));
});

self.addEventListener('activate', (event) => {
  const activate = async (): Promise<void> => {
    await retireOldAssets().catch(console.warn);
    await precache.activate(event);
    await self.clients.claim();
  };
  event.waitUntil(activate());
});

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const url = address === scope ? `${scope}index.html` : address;
  if (request.method !== 'GET' || !(precache.getCacheKeyForURL(url) || url.startsWith(ASSETS))) return;
  event.respondWith(answer(url, request));
  if (request.mode === 'navigate') event.waitUntil(dropRetiredAssets(event.resultingClientId));
});
