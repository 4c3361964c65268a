import type { Viewer } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { sorted, type Card } from './cards.ts';
import type { Event } from './events.ts';
import { squareAt } from './track.ts';
import type { Piece, PublicFacts, Racer, State, View } from './types.ts';

/** Named one by one, so that a field added to the state is not shown by accident. */
const withFacts = <Racers, Deck>(
  facts: PublicFacts,
  racers: Racers,
  deck: Deck,
): PublicFacts & { racers: Racers; deck: Deck } => ({
  options: facts.options,
  cast: facts.cast,
  racers,
  deck,
  discards: facts.discards.slice(),
  played: facts.played.slice(),
  turn: facts.turn,
  active: facts.active,
  handedTo: facts.handedTo,
  movesThisTurn: facts.movesThisTurn,
  spent: facts.spent,
  stack: facts.stack.slice(),
  winner: facts.winner,
  edition: facts.edition,
});

const racerOf = (
  { place, hops, double, clumsy }: Piece,
  hand: Card[],
  faceDown: Card[],
): Racer => ({
  place,
  hops,
  double,
  clumsy,
  hand,
  faceDown,
});

export function clone(race: State): State {
  // Once optimised, `map` makes another kind of array, and every step has to be compiled again.
  const racers: Racer[] = [];
  for (const racer of race.racers) {
    racers.push(racerOf(racer, racer.hand.slice(), racer.faceDown.slice()));
  }
  return withFacts(race, racers, race.deck.slice());
}

export function viewOf(race: State, viewer: Viewer): View {
  const racers = race.racers.map(({ place, hops, double, clumsy, hand, faceDown }, index) => ({
    square: squareAt(race.edition.track, place),
    place,
    hops,
    double,
    clumsy,
    cards: hand.length,
    hand: index + 1 === viewer ? hand.slice() : null,
    faceDown: faceDown.length,
  }));
  return withFacts(race, racers, race.deck.length);
}

export function openViewOf(race: State): View {
  const view = viewOf(race, null);
  const racers = race.racers.map(({ hand, faceDown }, index) => ({
    ...view.racers[index]!,
    hand: hand.slice(),
    faceDownCards: faceDown.slice(),
  }));
  return { ...view, racers };
}

export function seen(event: Event, viewer: Viewer): Event {
  if (event.type === 'draw' && viewer !== event.seat) {
    return { type: event.type, seat: event.seat, cause: event.cause, count: event.count };
  }
  if (
    (event.type === 'give' || event.type === 'steal') &&
    viewer !== event.seat &&
    viewer !== event.to
  ) {
    return { type: event.type, seat: event.seat, to: event.to, count: event.count };
  }
  return event;
}

interface Stock {
  readonly cards: readonly Card[];
  readonly copies: readonly number[];
  readonly places: ReadonlyMap<Card, number>;
}

// Bots sample at every decision, so a deck is sorted once.
const stocks = new WeakMap<object, Stock>();

function stockOf({ deck }: View['edition']): Stock {
  let stock = stocks.get(deck);
  if (!stock) {
    const cards = sorted(Object.keys(deck));
    const places = new Map(cards.map((card, place) => [card, place]));
    stocks.set(deck, (stock = { cards, copies: cards.map((card) => deck[card]!), places }));
  }
  return stock;
}

/** The edition's cards that the viewer can't see, in the deck's order. */
function unseenIn(view: View): Card[] {
  const { cards, copies, places } = stockOf(view.edition);
  const left = copies.slice();
  const strike = (pile: readonly Card[] | null): void => {
    if (pile) for (const card of pile) left[places.get(card)!]!--;
  };
  strike(view.discards);
  strike(view.played);
  for (const { hand, double, clumsy } of view.racers) {
    strike(hand);
    strike(double);
    strike(clumsy);
  }
  const unseen: Card[] = [];
  for (let place = 0; place < cards.length; place++) {
    for (let copy = 0; copy < left[place]!; copy++) unseen.push(cards[place]!);
  }
  return unseen;
}

/** Deals the cards that the viewer can't see to the places that they can't see into. */
export function sample(view: View, random: Random): State {
  const unseen = unseenIn(view);
  const deal = (count: number): Card[] => {
    const cards: Card[] = [];
    while (cards.length < count) cards.push(unseen.splice(random(unseen.length), 1)[0]!);
    return cards;
  };
  const racers = view.racers.map((racer) =>
    racerOf(racer, racer.hand?.slice() ?? deal(racer.cards), deal(racer.faceDown)),
  );
  return withFacts(view, racers, unseen);
}
