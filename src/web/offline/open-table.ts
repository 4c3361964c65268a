import { InputError } from '../../engine/input-error.ts';
import type { OpenRequest } from '../../table/tables.ts';
import { api } from '../api.ts';
import { signIn } from '../guest.ts';
import { canKeepApp, place } from './where.ts';

const deviceCode = (): Promise<typeof import('./device-tables.ts')> => import('./device-tables.ts');

async function onServer({ past, ...request }: OpenRequest): Promise<string> {
  await signIn();
  const path = past ? '/tables/from-position' : '/tables';
  return (await api<{ id: string }>('POST', path, { ...request, ...past })).id;
}

async function onDevice(request: OpenRequest): Promise<string> {
  const { tables, guest } = await (await deviceCode()).deviceTables();
  return tables.open(guest, request);
}

/** With no service worker, the code to do without the server must be fetched while it is there. */
async function fetchAhead(game: string): Promise<void> {
  const [{ unpack }] = await Promise.all([deviceCode(), import('./device-visit.ts')]);
  await unpack(game);
}

const isOffline = (error: unknown): boolean =>
  error instanceof InputError && error.code === 'offline';

/** Opens a table where it is best run, or else where it can be. Returns its id. */
export async function openTable(wanted: OpenRequest, { forFriends = false } = {}): Promise<string> {
  const request = { ...wanted, standing: true, hostMovesOn: true };
  if (!forFriends && canKeepApp && place.get() === 'device') {
    return onDevice(request).catch((error: Error) =>
      onServer(request).catch(() => Promise.reject(error)),
    );
  }
  try {
    const id = await onServer(request);
    if (!forFriends) fetchAhead(request.game).catch(() => {});
    return id;
  } catch (error) {
    if (!isOffline(error)) throw error;
    if (forFriends) throw new InputError('friends-need-network', 'The server can’t be reached.');
    return onDevice(request).catch((second) =>
      Promise.reject(second instanceof InputError ? second : (error as Error)),
    );
  }
}
