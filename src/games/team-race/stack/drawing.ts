// Cards on their way into a hand.
import { remove, sorted, type Card } from '../cards.ts';
import { NOTHING, type Effect } from '../effects.ts';
import type { Event } from '../events.ts';
import type { State } from '../types.ts';
import { racerAt, WAIT, win, type Steps } from './steps.ts';
import { modified, triggers, unlessReplaced } from './triggers.ts';

/** Remakes an empty deck from the discards, and says whether there is a card to take. */
function isDeckReady(race: State, events: Event[]): boolean {
  if (race.deck.length === 0 && race.discards.length > 0) {
    race.deck = sorted(race.discards);
    race.discards = [];
    events.push({ type: 'shuffle' });
  }
  return race.deck.length > 0;
}

export const DRAWING_STEPS: Steps<'draw' | 'take' | 'pull' | 'faceDown' | 'steal'> = {
  draw: {
    run(race, { seat, count: asked, cause }, events) {
      if (asked === 0) return NOTHING;
      const count = modified(race, seat, 'drawSize', null, asked, events);
      return unlessReplaced(race, seat, 'drawing', { count }, [
        { type: 'take', seat, count, cause },
      ]);
    },
  },

  take: {
    run(race, { seat, count, cause }) {
      const left = Math.min(count, race.edition.handLimit - racerAt(race, seat).hand.length);
      const pull: Effect = { type: 'pull', seat, left, drawn: 0, cause };
      if (left === count) return [pull];
      return [pull, ...triggers(race, seat, 'keptBack', { count: count - left })];
    },
  },

  // Chance gives one card at a time, and the players are told of them together.
  pull: {
    run: (race, { left }, events) => (left > 0 && isDeckReady(race, events) ? WAIT : NOTHING),
    bag: (race) => race.deck,
    drawn(race, { seat, left, drawn, cause }, card, events) {
      const { hand } = racerAt(race, seat);
      remove(race.deck, [card as Card]);
      hand.push(card as Card);
      const count = drawn + 1;
      const isPause = left === 1 || race.deck.length === 0;
      if (isPause) events.push({ type: 'draw', seat, cause, count, cards: hand.slice(-count) });
      if (left === 1) return NOTHING;
      return [{ type: 'pull', seat, left: left - 1, drawn: isPause ? 0 : count, cause }];
    },
  },

  faceDown: {
    run: (race, _effect, events) => (isDeckReady(race, events) ? WAIT : NOTHING),
    bag: (race) => race.deck,
    drawn(race, { seat, toWin }, card, events) {
      remove(race.deck, [card as Card]);
      const count = racerAt(race, seat).faceDown.push(card as Card);
      events.push({ type: 'faceDown', seat });
      return count >= toWin ? win(race, seat, events) : NOTHING;
    },
  },

  steal: {
    run: () => WAIT,
    bag: (race, { victim }) => sorted(racerAt(race, victim).hand),
    drawn(race, { seat, victim }, outcome, events) {
      const cards = [outcome as Card];
      remove(racerAt(race, victim).hand, cards);
      racerAt(race, seat).hand.push(...cards);
      events.push({ type: 'steal', seat: victim, to: seat, count: 1, cards });
      return NOTHING;
    },
  },
};
