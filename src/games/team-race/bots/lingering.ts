import { faceOf, type Card, type CardKind } from '../cards.ts';

const LINGERING: Record<CardKind, number> = {
  advance: 1,
  setback: 1,
  everyone: 1.7,
  double: 1.3,
  clumsy: 1,
  purify: 3,
  'stand-firm': 2,
};

/** How likely a card is to be in a hand rather than the deck. Some wait long for their moment. */
export const lingering = (card: Card): number => LINGERING[faceOf(card).kind];
