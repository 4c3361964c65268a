// The accuracies that this device has worked out. Any that are lost are just worked out again.
import type { Seat } from '../../engine/game.ts';

const KEY = 'parlour.accuracy';
const MOST_KEPT = 300;

/** A seat at a table. */
export interface Sitting {
  readonly id: string;
  readonly seat: Seat;
}

/** By `keyOf`, the oldest first. `null` is for a game with nothing at stake. */
export type Accuracies = ReadonlyMap<string, number | null>;

export const keyOf = ({ id, seat }: Sitting): string => `${id}/${seat}`;

const isAccuracy = (value: unknown): value is number | null =>
  value === null || (typeof value === 'number' && value >= 0 && value <= 1);

export function rememberedAccuracies(): Accuracies {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object);
    return new Map(stored.filter(([, value]) => isAccuracy(value)));
  } catch {
    return new Map();
  }
}

export function rememberAccuracy(sitting: Sitting, accuracy: number | null): void {
  const all = [...new Map(rememberedAccuracies()).set(keyOf(sitting), accuracy)];
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(all.slice(-MOST_KEPT))));
  } catch {
    // Storage is full or blocked.
  }
}
