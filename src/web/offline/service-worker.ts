// Keeps one whole build of the app, so that it opens and plays with no network.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { listenForTurns } from '../me/worker-events.ts';
import { TAKE_OVER } from './worker-messages.ts';

declare const self: ServiceWorkerGlobalScope;

const SERVERS_OWN = /^\/(api|socket\.io|healthz)([/?]|$)/;

const build = new PrecacheController();
build.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void build.install(event));

self.addEventListener('message', ({ data }) => {
  if (data === TAKE_OVER) void self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));

/** The page that asked for this build reloads. Any other may still need the files of its own. */
async function takeOver(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length <= 1) await build.activate(event);
  await self.clients.claim();
}

registerRoute(new PrecacheRoute(build));
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
registerRoute(
  new NavigationRoute(build.createHandlerBoundToURL('/index.html'), { denylist: [SERVERS_OWN] }),
);

listenForTurns();
