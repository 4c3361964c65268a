import type { LogLine } from '../../engine/game-box.ts';
import { heightOf } from './columns.ts';
import type { Edition } from './edition/types.ts';
import type { Event } from './types.ts';

export function narrate(event: Event, names: readonly string[], edition?: Edition): LogLine {
  const { seat } = event;
  const line = (key: string, values: LogLine['values'], tone?: LogLine['tone']): LogLine => ({
    key: `log.${key}`,
    values: { name: names[seat - 1]!, ...values },
    seat,
    tone,
  });

  switch (event.type) {
    case 'roll':
      return line('roll', { dice: event.dice.join(' ') });
    case 'climb': {
      const { column, to } = event;
      const top = heightOf({ edition }, column);
      return line(to === top ? 'summit' : 'climb', { column, to, top });
    }
    case 'bust':
      return line(event.spaces > 0 ? 'bust' : 'bustAtOnce', { count: event.spaces }, 'bad');
    case 'stop':
      return line('stop', { count: event.spaces }, 'good');
    case 'claim':
      return line('claim', { column: event.column }, 'good');
    case 'win':
      return line('win', { count: event.turns }, 'good');
  }
}
