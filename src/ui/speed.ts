import { Preference } from './preference.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
type Speed = (typeof SPEEDS)[number];

const PACES: Record<Speed, number> = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

export const speed = new Preference<Speed>('speed', 'normal', SPEEDS);

/** What every duration is multiplied by. Style sheets know it as `--pace`. */
export const pace = (): number => PACES[speed.get()];
