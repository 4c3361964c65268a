import type { LogLine } from '../../engine/game-box.ts';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language.ts';
import { demandOf } from './demands.ts';
import { editionOf } from './edition/original.ts';
import type { Edition } from './edition/types.ts';
import { lootOf } from './goods.ts';
import { priceOf } from './market.ts';
import { amountOf, atPlace, itemsOf, thePlace, inPoints } from './phrases.ts';
import { kindOf } from './planning.ts';
import type { Event } from './types.ts';

export function narrate(
  event: Event,
  everyone: readonly string[],
  edition?: Edition,
): LogLine | undefined {
  const nameOf = (seat: Seat): string => everyone[seat - 1]!;
  const seat = 'seat' in event ? event.seat : undefined;
  const line = (key: string, values?: Phrase['values'], tone?: LogLine['tone']): LogLine => ({
    key: `log.${key}`,
    values: {
      ...(seat && { name: nameOf(seat) }),
      ...('seats' in event && { names: event.seats.map(nameOf) }),
      ...('cop' in event && { cop: nameOf(event.cop) }),
      ...('location' in event && { the: thePlace(event.location), at: atPlace(event.location) }),
      ...values,
    },
    seat,
    tone,
  });

  switch (event.type) {
    // A secret choice has a line only for a viewer who may know it.
    case 'plan':
      return event.plan && line(`plan.${kindOf(event.plan)}`, { places: event.plan.map(thePlace) });
    case 'answer':
      return event.answer && line(`answer.${event.answer}`);
    case 'cop':
    case 'visit':
    case 'patrol':
    case 'interrogation':
    case 'withhold':
      return line(event.type);
    case 'demand': {
      const demand = demandOf({ edition }, event.demand);
      return line('demand', { items: itemsOf(demand), ...inPoints(demand.points) });
    }
    case 'round':
      return line('round', { round: event.round }, 'heading');
    case 'statements': {
      const statements = event.answers.map((answer, index) => ({
        key: `log.said.${answer}`,
        values: { name: nameOf(event.seats[index]!) },
      }));
      return line('statements', { statements });
    }
    case 'bribe':
      return line('bribe', { bribe: editionOf({ edition }).bribe });
    case 'bust': {
      const items = itemsOf(event);
      const values = { name: nameOf(event.seat), cop: nameOf(event.cop), items };
      const talkers = event.talkers.map(nameOf);
      const cause = { key: `log.cause.${event.cause}`, values: { talkers } };
      const loss = { key: items.length > 0 ? 'log.seized' : 'log.nothingSeized', values };
      return line('bust', { cause, loss }, 'bad');
    }
    case 'looting': {
      const { good, share } = event;
      const items = itemsOf({ loot: lootOf(good ? { [good]: 1 } : {}), cash: share });
      const isAlone = event.seats.length === 1;
      const key = `${items.length > 0 ? 'looting' : 'entering'}.${isAlone ? 'alone' : 'together'}`;
      return { ...line(key, { items }), seat: isAlone ? event.seats[0] : undefined };
    }
    case 'market': {
      const price = priceOf({ edition }, event.action);
      return line(`market.${event.action}`, { item: amountOf(event.good), price });
    }
    case 'deliver': {
      const demand = demandOf({ edition }, event.demand);
      return line('deliver', { items: itemsOf(demand), ...inPoints(demand.points) }, 'good');
    }
    case 'cleanUp': {
      const places = event.closed.map(thePlace);
      return line(places.length > 0 ? 'closing' : 'allOpen', { places });
    }
    case 'win':
      return line('win', { score: event.score, count: event.score }, 'good');
    case 'draw':
      return line('draw', { rounds: event.rounds });
  }
}
