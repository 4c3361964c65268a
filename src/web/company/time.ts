import type { TFunction } from 'i18next';
import type { Seat } from '../../engine/game.ts';
import { isOverDays, limitOf } from '../../table/clocks.ts';
import type { Clock } from '../../table/entries.ts';
import type { Snapshot } from '../../table/messages.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const URGENT_MS = 10_000;

/** Whole units, rounded up, so that a clock reads 0:00 only once it has run out. */
export function timeText(t: TFunction, ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.ceil(ms / MINUTE_MS);
  const hours = Math.ceil(ms / HOUR_MS);
  if (ms <= HOUR_MS) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const parts =
    minutes < 24 * 60
      ? { hours: Math.floor(minutes / 60), minutes: minutes % 60 }
      : { days: Math.floor(hours / 24), hours: hours % 24 };
  return Object.entries(parts)
    .filter(([, amount]) => amount > 0)
    .map(([unit, amount]) => t(`time.${unit}`, { amount }))
    .join(' ');
}

export const isUrgent = (clock: Clock, ms: number): boolean =>
  ms <= (isOverDays(clock) ? HOUR_MS : Math.min(URGENT_MS, limitOf(clock) / 2));

/** The people whose clocks matter now: those on this device first, then whoever has least time. */
export function timedSeats({ seats, msLeft = {}, waitingFor }: Snapshot): Seat[] {
  const isOwn = (seat: Seat): number => Number(seats[seat - 1]!.you);
  return waitingFor
    .filter((seat) => seat in msLeft && !seats[seat - 1]!.absence)
    .sort((a, b) => isOwn(b) - isOwn(a) || msLeft[a]! - msLeft[b]!);
}
