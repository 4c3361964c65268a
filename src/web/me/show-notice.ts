// Shared by the page and the service worker.
import type { TurnNotice } from '../../table/turn-notice.ts';

export const pathOf = ({ table }: TurnNotice): string => `/t/${encodeURIComponent(table)}`;

export const noticeIn = (notification: Notification): TurnNotice => notification.data as TurnNotice;

/** A turn may be told by several tabs and by a push. With one tag they make one notification. */
export const optionsOf = (notice: TurnNotice): NotificationOptions => ({
  body: notice.body,
  icon: '/icon-192.png',
  tag: notice.tag,
  data: notice,
});

/** It takes the place of the table's earlier turns. */
export async function showNotice(
  worker: ServiceWorkerRegistration,
  notice: TurnNotice,
): Promise<void> {
  for (const older of await worker.getNotifications()) {
    if (noticeIn(older).table === notice.table && older.tag !== notice.tag) older.close();
  }
  await worker.showNotification(notice.title, optionsOf(notice));
}
