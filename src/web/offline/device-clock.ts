// The time at this device's tables. It runs only while one of them is on screen.
import { Preference } from '../../ui/preference.ts';

const BEAT_MS = 1000;
const LONGEST_GAP_MS = 2 * BEAT_MS;

/** The tables' time at the last beat, and the calendar's. */
const lastBeat = new Preference<string>('device-clock', `${Date.now()} ${Date.now()}`);

export function deviceNow(): number {
  const [then = 0, at = 0] = lastBeat.get().split(' ').map(Number);
  return then + Math.min(Math.max(0, Date.now() - at), LONGEST_GAP_MS);
}

/** Returns a function that lets the clock stop again. */
export function runDeviceClock(): () => void {
  const beat = (): void => {
    if (!document.hidden) lastBeat.set(`${deviceNow()} ${Date.now()}`);
  };
  beat();
  const heart = setInterval(beat, BEAT_MS);
  return () => clearInterval(heart);
}
