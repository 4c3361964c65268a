import { Preference } from '../../ui/preference.ts';

/** Only over HTTPS or on `localhost`. */
export const canKeepApp = 'serviceWorker' in navigator;

export const PLACES = ['device', 'server'] as const;

/** Where a game that needs no other device runs, if the app can be kept. */
export const place = new Preference<(typeof PLACES)[number]>('place', 'device', PLACES);
