import { useEffect } from 'react';
import { SHELF } from '../../games/boards.ts';
import { Preference, usePreference } from '../../ui/preference.ts';
import type { ShelfItem } from '../../ui/shelf.ts';
import { api } from '../api.ts';

// Remembered, so that the boxes need not wait for the server, or for a network.
const turnedOff = new Preference<string>('turnedOff', '');

async function askServer(): Promise<void> {
  const offered = (await api<{ id: string }[]>('GET', '/games')).map(({ id }) => id);
  const off = SHELF.map(({ id }) => id).filter((id) => !offered.includes(id));
  if (off.join() !== turnedOff.get()) turnedOff.set(off.join());
}

/** The games that the server's operator has not turned off. */
export function useGamesOn(): ShelfItem[] {
  useEffect(() => {
    if (navigator.onLine) askServer().catch(() => {});
  }, []);
  const off = usePreference(turnedOff).split(',');
  return SHELF.filter(({ id }) => !off.includes(id));
}
