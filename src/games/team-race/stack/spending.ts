// Cards on their way out of a hand: to the table, to another player, or to the discards.
import type { Seat } from '../../../engine/game.ts';
import { remove, type Card } from '../cards.ts';
import { NOTHING, type Effects } from '../effects.ts';
import type { Event } from '../events.ts';
import type { State } from '../types.ts';
import { racerAt, type Steps } from './steps.ts';

function receive(race: State, seat: Seat, card: Card, events: Event[]): Effects {
  const { hand } = racerAt(race, seat);
  if (hand.length < race.edition.handLimit) {
    hand.push(card);
  } else {
    race.discards.push(card);
    events.push({ type: 'overflow', seat, card });
  }
  return NOTHING;
}

function moveCards(cards: readonly Card[], from: Card[], to: Card[]): void {
  remove(from, cards);
  for (const card of cards) to.push(card);
}

export const SPENDING_STEPS: Steps<
  'play' | 'spend' | 'clear' | 'discard' | 'give' | 'handOn' | 'lay' | 'lift'
> = {
  play: {
    run(race, { seat, card, target }, events) {
      moveCards([card], racerAt(race, seat).hand, race.played);
      events.push({ type: 'play', seat, card, target });
      return NOTHING;
    },
  },

  spend: {
    run(race, { seat, cards }, events) {
      moveCards(cards, racerAt(race, seat).hand, race.played);
      events.push({ type: 'spend', seat, cards });
      return NOTHING;
    },
  },

  clear: {
    run(race, { cards }, events) {
      moveCards(cards, race.played, race.discards);
      events.push({ type: 'clear', cards });
      return NOTHING;
    },
  },

  discard: {
    run(race, { seat, cards }, events) {
      if (cards.length === 0) return NOTHING;
      moveCards(cards, racerAt(race, seat).hand, race.discards);
      events.push({ type: 'discard', seat, cards });
      return NOTHING;
    },
  },

  give: {
    run(race, { seat, card, to }, events) {
      remove(racerAt(race, seat).hand, [card]);
      events.push({ type: 'give', seat, to, count: 1, cards: [card] });
      return receive(race, to, card, events);
    },
  },

  handOn: {
    run(race, { seat, card, to }, events) {
      remove(race.played, [card]);
      events.push({ type: 'handOn', seat, to, card });
      return receive(race, to, card, events);
    },
  },

  lay: {
    run(race, { seat, token, cards }, events) {
      const racer = racerAt(race, seat);
      if (racer[token]) return NOTHING;
      remove(race.played, cards);
      racer[token] = cards;
      events.push({ type: 'lay', seat, token, cards });
      return NOTHING;
    },
  },

  lift: {
    run(race, { seat, token, isUsedUp }, events) {
      const racer = racerAt(race, seat);
      const cards = racer[token]!;
      racer[token] = null;
      race.discards.push(...cards);
      events.push({ type: 'lift', seat, token, cards, isUsedUp });
      return NOTHING;
    },
  },
};
