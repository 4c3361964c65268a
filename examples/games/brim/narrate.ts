import type { LogLine } from '../../engine/game-box.ts';
import type { Event } from './types.ts';

const TONES = { roll: undefined, pour: undefined, fill: 'good', spill: 'bad' } as const;

export function narrate({ type, seat, ...values }: Event, names: readonly string[]): LogLine {
  const name = names[seat - 1]!;
  return { key: `log.${type}`, values: { name, ...values }, seat, tone: TONES[type] };
}
