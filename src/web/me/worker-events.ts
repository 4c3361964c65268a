// The service worker's part in telling of a turn.
import type { TurnNotice } from '../../table/turn-notice.ts';
import { noticeIn, pathOf, showNotice } from './show-notice.ts';

declare const self: ServiceWorkerGlobalScope;

async function openPage(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

export function listenForTurns(): void {
  self.addEventListener('push', (event) => {
    const notice = event.data?.json() as TurnNotice | undefined;
    if (notice) event.waitUntil(showNotice(self.registration, notice));
  });
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(openPage(pathOf(noticeIn(event.notification))));
  });
}
