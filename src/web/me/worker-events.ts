// The service worker's part in telling of a turn.
import type { TurnNotice } from '../../table/turn-notice.ts';
import { noticeIn, pathOf, showNotice } from './show-notice.ts';

// TypeScript's types for workers can't be loaded beside those for pages.
type Extendable<Details> = Details & { waitUntil(work: Promise<unknown>): void };

interface WorkerEvents {
  push: Extendable<{ data: { json(): unknown } | null }>;
  notificationclick: Extendable<{ notification: Notification }>;
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(query: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}

async function openPage({ clients }: WorkerScope, path: string): Promise<void> {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : clients.openWindow(path));
}

export function listenForTurns(): void {
  const worker = self as unknown as WorkerScope;
  worker.addEventListener('push', (event) => {
    const notice = event.data?.json() as TurnNotice | undefined;
    if (notice) event.waitUntil(showNotice(worker.registration, notice));
  });
  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(openPage(worker, pathOf(noticeIn(event.notification))));
  });
}
