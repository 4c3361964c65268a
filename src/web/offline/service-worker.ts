// Keeps one whole build of the app, so that it opens and plays with no network.
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { listenForTurns } from '../me/worker-events.ts';
import { dropWeightsExcept, fetchAndKeep, isWeights, renewWeights } from './kept-weights.ts';
import { TAKE_OVER } from './worker-messages.ts';

declare const self: ServiceWorkerGlobalScope;

const SERVERS_OWN = /^\/(api|socket\.io|healthz|metrics)([/?]|$)/;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const weights = files.map(({ url }) => url).filter(isWeights);
const build = new PrecacheController();
build.addToCacheList(files.filter(({ url }) => !isWeights(url)));

self.addEventListener('install', (event) => {
  void build.install(event);
  event.waitUntil(renewWeights(weights));
});

self.addEventListener('message', ({ data }) => {
  if (data === TAKE_OVER) void self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));

/** The page that asked for this build reloads. Any other may still need the files of its own. */
async function takeOver(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length <= 1) await Promise.all([build.activate(event), dropWeightsExcept(weights)]);
  await self.clients.claim();
}

registerRoute(new PrecacheRoute(build));
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && isWeights(url.pathname),
  ({ request }) => fetchAndKeep(request),
);
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
registerRoute(
  new NavigationRoute(build.createHandlerBoundToURL('/index.html'), { denylist: [SERVERS_OWN] }),
);

listenForTurns();
