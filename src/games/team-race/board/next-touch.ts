// Leads from the picks so far to a wanted move, one touch at a time.
import type { Seat } from '../../../engine/game.ts';
import type { Card } from '../cards.ts';
import type { Move } from '../types.ts';
import { cardsTakenBy, wayOf, type Choices, type Picks } from './choosing.ts';

/** One field is set. `card` is a place in the hand, and `move` means that move's own button. */
export interface NextTouch {
  readonly card?: number;
  readonly way?: string;
  readonly amount?: number;
  readonly target?: Seat;
  readonly move?: Move;
  readonly isBack?: boolean;
}

/** The place of a card to put back or to pick up, unless the right ones are held. */
function cardToTouch(
  wanted: readonly Card[],
  hand: readonly Card[],
  held: readonly number[],
): number | undefined {
  const missing = [...wanted];
  let spare: number | undefined;
  for (const place of held) {
    const at = missing.indexOf(hand[place]!);
    if (at < 0) spare = place;
    else missing.splice(at, 1);
  }
  if (missing.length === 0) return spare;
  // One card takes the place of another, but of several the wrong one must go first.
  if (spare !== undefined && wanted.length > 1) return spare;
  return hand.findIndex((card, place) => card === missing[0] && !held.includes(place));
}

export function nextTouch(
  choices: Choices,
  hand: readonly Card[],
  picks: Picks,
  move: Move,
): NextTouch {
  const isTurn = choices.otherwise?.verb === 'roll';
  const hasPicked = picks.cards.length > 0 || picks.way !== undefined;
  if (move === choices.otherwise) return isTurn && hasPicked ? { isBack: true } : { move };
  if (choices.finals.includes(move)) return { move };

  const way = wayOf(move);
  const cards = cardsTakenBy(move, isTurn);
  const card = cardToTouch(cards, hand, picks.cards);
  if (way !== choices.way) {
    if (choices.otherWays.get(way)?.includes(move)) return { way };
    const isHandShown = choices.amounts.length <= 1;
    const startsFromCard = cards.length === 1 && choices.cardsNeeded === 1 && isHandShown;
    return startsFromCard && card !== undefined ? { card } : { isBack: true };
  }
  if (card !== undefined) return { card };
  return move.amount === choices.amount ? { target: move.target } : { amount: move.amount };
}
