import { api } from '../api.ts';
import { language } from '../i18n.ts';
import { isKept } from '../offline/registration.ts';
import { activeWorker, mayNotify } from './notifications.ts';

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );

async function subscribe(manager: PushManager): Promise<void> {
  const key = bytesOf((await api<{ key: string }>('GET', '/push-key')).key);
  const old = await manager.getSubscription();
  // A server that has started afresh has a new key.
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && new Uint8Array(oldKey).join() !== key.join()) await old.unsubscribe();

  const current = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = current.toJSON();
  await api('PUT', '/me/push', { endpoint, keys, language: language.get() });
}

/** Returns whether this browser will be told of turns while it is closed. */
export async function renewPush(): Promise<boolean> {
  try {
    if (!mayNotify() || !(await isKept())) return false;
    await subscribe((await navigator.serviceWorker.ready).pushManager);
    return true;
  } catch {
    // Some browsers have no push service. An open tab still notifies.
    return false;
  }
}

export async function stopPush(): Promise<void> {
  const subscription = await (await activeWorker())?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await api('DELETE', '/me/push', { endpoint: subscription.endpoint });
}
