import type { Seat } from '../../../engine/game.ts';
import { remove, type Card } from '../cards.ts';
import type { Event } from '../events.ts';
import type { RacerView, View } from '../types.ts';

function without(pile: readonly Card[], cards: readonly Card[]): Card[] {
  const rest = [...pile];
  remove(rest, cards);
  return rest;
}

const changing = (
  view: View,
  seat: Seat,
  change: (racer: RacerView) => Partial<RacerView>,
): View => ({
  ...view,
  racers: view.racers.map((racer, index) =>
    index + 1 === seat ? { ...racer, ...change(racer) } : racer,
  ),
});

/** A hand that the viewer sees always comes with its cards. */
const gaining = (view: View, seat: Seat, count: number, cards: readonly Card[] = []): View =>
  changing(view, seat, (racer) => ({
    cards: racer.cards + count,
    hand: racer.hand && [...racer.hand, ...cards],
  }));

const losing = (view: View, seat: Seat, count: number, cards: readonly Card[] = []): View =>
  changing(view, seat, (racer) => ({
    cards: racer.cards - count,
    hand: racer.hand && without(racer.hand, cards),
  }));

/** A gift that does not fit is discarded by the next event. */
const receiving = (view: View, seat: Seat, cards?: readonly Card[]): View =>
  view.racers[seat - 1]!.cards < view.edition.handLimit ? gaining(view, seat, 1, cards) : view;

/** Only what the board shows. It reads the stack just between moves. */
export function stage(view: View, event: Event): View {
  const { played, discards, deck } = view;
  switch (event.type) {
    case 'cast':
      return { ...view, cast: [...view.cast, event.character] };
    case 'turn':
      return { ...view, turn: event.turn, active: event.seat };
    case 'move':
      return changing(view, event.seat, () => ({ place: event.to, square: event.squares[1] }));
    case 'play':
    case 'spend': {
      const cards = event.type === 'play' ? [event.card] : event.cards;
      return { ...losing(view, event.seat, cards.length, cards), played: [...played, ...cards] };
    }
    case 'discard': {
      const { seat, cards } = event;
      return { ...losing(view, seat, cards.length, cards), discards: [...discards, ...cards] };
    }
    case 'clear':
      return {
        ...view,
        played: without(played, event.cards),
        discards: [...discards, ...event.cards],
      };
    case 'draw':
      return { ...gaining(view, event.seat, event.count, event.cards), deck: deck - event.count };
    case 'give':
    case 'steal':
      return receiving(losing(view, event.seat, 1, event.cards), event.to, event.cards);
    case 'handOn':
      return { ...receiving(view, event.to, [event.card]), played: without(played, [event.card]) };
    case 'overflow':
      return { ...view, discards: [...discards, event.card] };
    case 'shuffle':
      return { ...view, deck: discards.length, discards: [] };
    case 'lay': {
      const laid = changing(view, event.seat, () => ({ [event.token]: event.cards }));
      return { ...laid, played: without(played, event.cards) };
    }
    case 'lift': {
      const lifted = changing(view, event.seat, () => ({ [event.token]: null }));
      return { ...lifted, discards: [...discards, ...event.cards] };
    }
    case 'faceDown': {
      const laid = changing(view, event.seat, ({ faceDown }) => ({ faceDown: faceDown + 1 }));
      return { ...laid, deck: deck - 1 };
    }
    case 'win':
      return { ...view, winner: event.seat };
    default:
      return view;
  }
}
