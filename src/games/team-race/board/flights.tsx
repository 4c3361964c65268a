import type { Seat } from '../../../engine/game.ts';
import type { Flight } from '../../../ui/Flights.tsx';
import type { Card } from '../cards.ts';
import type { Event } from '../events.ts';
import { CardFace } from './cards/CardFace.tsx';

const anchorOf = (end: Seat | 'deck'): string => (end === 'deck' ? end : `seat-${end}`);

const flying = (
  from: Seat | 'deck',
  to: Seat | 'deck',
  cards: readonly (Card | undefined)[],
): Flight[] =>
  cards.map((card) => ({ from: anchorOf(from), to: anchorOf(to), art: <CardFace card={card} /> }));

/** The cards that an event sends across the table. The discards lie by the deck. */
export function flightsIn(event: Event): Flight[] {
  switch (event.type) {
    case 'play':
      return flying(event.seat, event.target ?? 'deck', [event.card]);
    case 'spend':
    case 'discard':
      return flying(event.seat, 'deck', event.cards);
    case 'draw':
      return flying(
        'deck',
        event.seat,
        event.cards ?? Array<undefined>(event.count).fill(undefined),
      );
    case 'faceDown':
      return flying('deck', event.seat, [undefined]);
    case 'give':
    case 'steal':
      return flying(event.seat, event.to, event.cards ?? [undefined]);
    case 'handOn':
      return flying(event.seat, event.to, [event.card]);
    default:
      return [];
  }
}
