import { navigate } from 'wouter/use-browser-location';
import type { TurnNotice } from '../../table/turn-notice.ts';
import { Preference } from '../../ui/preference.ts';
import { registered } from '../offline/registration.ts';
import { noticeIn, optionsOf, pathOf, showNotice } from './show-notice.ts';

export const NOTIFICATION_SETTINGS = ['on', 'off'] as const;
export const notifications = new Preference<'on' | 'off'>(
  'notifications',
  'off',
  NOTIFICATION_SETTINGS,
);

/** Why this browser can't show notifications, if it can't. */
export function obstacle(): 'insecure' | 'unsupported' | 'blocked' | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('Notification' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

export const mayNotify = (): boolean =>
  notifications.get() === 'on' && !obstacle() && Notification.permission === 'granted';

export async function activeWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const worker = await registered();
  return worker?.active ? worker : undefined;
}

export async function notify(notice: TurnNotice): Promise<void> {
  if (!mayNotify()) return;
  // Android shows only a service worker's notifications.
  const worker = await activeWorker();
  if (worker) return showNotice(worker, notice);

  const notification = new Notification(notice.title, optionsOf(notice));
  notification.addEventListener('click', () => {
    notification.close();
    focus();
    if (location.pathname !== pathOf(notice)) navigate(pathOf(notice));
  });
}

/** Takes down the notifications of turns that have been seen or played. */
export async function keepOnly(isDue: (table: string) => boolean): Promise<void> {
  if (!mayNotify()) return;
  for (const shown of (await (await activeWorker())?.getNotifications()) ?? []) {
    if (!isDue(noticeIn(shown).table)) shown.close();
  }
}
