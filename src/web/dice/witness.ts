// What this browser saw of each table's dice before play, to hold the proof against afterwards.
import type { Snapshot } from '../../table/messages.ts';
import { Preference } from '../../ui/preference.ts';

const MAX_REMEMBERED = 300;

export interface Witnessed {
  readonly table: string;
  readonly hash: string;
  /** Whether the lobby said that the order of play would be drawn. */
  readonly drawsOrder: boolean;
  /** Absent if the game had begun when this browser first saw it. */
  readonly randomness?: string;
}

const stored = new Preference<string>('dice', '[]');

function remembered(): Witnessed[] {
  try {
    return [...(JSON.parse(stored.get()) as Witnessed[])];
  } catch {
    return [];
  }
}

export const witnessedAt = (id: string): Witnessed | undefined =>
  remembered().find(({ table }) => table === id);

export const witnessedWith = (seen: string | undefined): Witnessed | undefined =>
  remembered().find(({ hash }) => hash === seen);

const freshRandomness = (): string =>
  [...crypto.getRandomValues(new Uint8Array(32))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** The first hash counts. Randomness is made only after it, or the server could fit one to it. */
export function witness({ id, dice, past, starter, started, over }: Snapshot): void {
  if (!dice || over || witnessedAt(id)) return;
  const randomness = started ? undefined : freshRandomness();
  const drawsOrder = !started && starter === null && past === undefined;
  const seen: Witnessed = { table: id, hash: dice.hash, drawsOrder, randomness };
  stored.set(JSON.stringify([...remembered(), seen].slice(-MAX_REMEMBERED)));
}
