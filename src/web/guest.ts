import i18next from 'i18next';
import { pick } from '../engine/random.ts';
import { Preference } from '../ui/preference.ts';
import { api } from './api.ts';

/** The name that this browser plays under. It is empty until one has been offered. */
export const guestName = new Preference<string>('name', '');

/** A name typed here that the server has not heard. Without one, the server's name is the truth. */
const unsentName = new Preference<string>('unsent-name', '');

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

let timesChosen = 0;

export function chooseName(name: string): void {
  timesChosen++;
  guestName.set(name);
  unsentName.set(name);
}

/** Takes the name that the server has, whatever was typed here. */
export function acceptName(name: string): void {
  guestName.set(name);
  unsentName.set('');
}

/** Picks up a name chosen on another device. Returns the server's, or `null` for a visitor. */
export async function learnName(): Promise<string | null> {
  const before = timesChosen;
  const { name } = await api<{ name: string | null }>('GET', '/me');
  if (name !== null && unsentName.get() === '' && timesChosen === before) guestName.set(name);
  return name;
}

/** Makes sure that the server knows this browser as a guest, under its present name. */
export async function signIn(): Promise<void> {
  const known = await learnName();
  const name = nameOrOffer();
  if (known === null) await api('POST', '/guests', { name });
  else if (known !== name && unsentName.get() !== '') await api('PATCH', '/me', { name });
  if (unsentName.get() === name) unsentName.set('');
}
