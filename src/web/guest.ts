import i18next from 'i18next';
import { pick } from '../engine/random.ts';
import { Preference } from '../ui/preference.ts';
import { api } from './api.ts';

/** The name that this browser plays under. It is empty until one has been offered. */
export const guestName = new Preference<string>('name', '');

/** The chosen name, or a fresh one in the reader's language if there is none. */
export function nameOrOffer(): string {
  const any = (key: string): string =>
    pick(i18next.t(key).split(','), (limit) => Math.floor(Math.random() * limit));
  if (guestName.get() === '') {
    const parts = { quality: any('offeredName.qualities'), animal: any('offeredName.animals') };
    guestName.set(i18next.t('offeredName.pattern', parts));
  }
  return guestName.get();
}

/** Makes sure that the server knows this browser as a guest, under its present name. */
export async function signIn(): Promise<void> {
  const name = nameOrOffer();
  const known = await api<{ name: string | null }>('GET', '/me');
  if (known.name === name) return;
  await (known.name === null ? api('POST', '/guests', { name }) : api('PATCH', '/me', { name }));
}
