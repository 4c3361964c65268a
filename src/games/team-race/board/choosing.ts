// Narrows a list of legal moves down to what can be touched next: a card, a way, then a target.
import type { Seat } from '../../../engine/game.ts';
import { sorted, type Card } from '../cards.ts';
import type { Move } from '../types.ts';

export interface Picks {
  /** An ability, or `play` for a card as it is. */
  readonly way?: string;
  /** Places in the hand. */
  readonly cards: readonly number[];
  readonly amount?: number;
  readonly target?: Seat;
  /** A piece in a crowd that has been touched once. A thumb could miss, so it takes two. */
  readonly aimedAt?: Seat;
}

export const NO_PICKS: Picks = { cards: [] };

export interface Choices {
  readonly way: string | undefined;
  /** The other ways that could be taken from here, each with its moves. */
  readonly otherWays: ReadonlyMap<string, readonly Move[]>;
  /** The cards that lead somewhere, and how many of them a move takes. */
  readonly openCards: ReadonlySet<Card>;
  readonly cardsNeeded: number;
  readonly amounts: readonly number[];
  readonly amount: number | undefined;
  readonly targets: ReadonlyMap<Seat, readonly Move[]>;
  /** Moves with nothing more to choose, for a button each. */
  readonly finals: readonly Move[];
  /** Rolling or passing. */
  readonly otherwise: Move | undefined;
}

export const wayOf = ({ verb, name }: Move): string => (verb === 'use' ? name! : verb);

/** A response is played with one touch, so its card needs no picking. */
export const cardsTakenBy = (move: Move, isTurn: boolean): readonly Card[] =>
  move.verb === 'play' && isTurn ? [move.name!] : (move.cards ?? []);

function groupBy<Key>(
  moves: readonly Move[],
  keyOf: (move: Move) => Key | undefined,
): Map<Key, Move[]> {
  const groups = new Map<Key, Move[]>();
  for (const move of moves) {
    const key = keyOf(move);
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return groups;
}

export function choicesIn(legal: readonly Move[], hand: readonly Card[], picks: Picks): Choices {
  const otherwise = legal.find(({ verb }) => verb === 'roll' || verb === 'pass');
  const moves = legal.filter((move) => move !== otherwise);
  const isTurn = otherwise?.verb === 'roll';
  const cardsOf = (move: Move): readonly Card[] => cardsTakenBy(move, isTurn);

  const held = sorted(picks.cards.map((index) => hand[index]!));
  const takesHeld = (move: Move): boolean => cardsOf(move).join() === held.join();
  const withOneCard = moves.filter((move) => cardsOf(move).length === 1);
  const withHeldCard = withOneCard.filter(takesHeld);
  const obvious = isTurn ? withHeldCard[0] : moves[0];
  const way = picks.way ?? (obvious && wayOf(obvious));

  const inWay = moves.filter((move) => wayOf(move) === way);
  const cardsNeeded = Math.max(1, ...inWay.map((move) => cardsOf(move).length));
  const startsFromCard = isTurn && cardsNeeded === 1 && (!picks.way || held.length > 0);
  const branches =
    isTurn && held.length > 0 ? withHeldCard : moves.filter((move) => !withOneCard.includes(move));

  const ready = inWay.filter(takesHeld);
  const amounts = [...groupBy(ready, (move) => move.amount).keys()];
  const amount = picks.amount ?? amounts.at(-1);
  const candidates = ready.filter((move) => move.amount === amount);
  const targets = groupBy(candidates, (move) => move.target);

  return {
    way,
    otherWays: groupBy(cardsNeeded > 1 && isTurn ? [] : branches, (move) =>
      wayOf(move) === way ? undefined : wayOf(move),
    ),
    openCards: new Set((startsFromCard ? withOneCard : inWay).flatMap(cardsOf)),
    cardsNeeded,
    amounts,
    amount,
    targets,
    finals: targets.size > 1 ? (targets.get(picks.target ?? 0) ?? []) : candidates,
    otherwise,
  };
}

/** A touch either narrows the choice or makes the move. */
export type Touch = { readonly picks: Picks } | { readonly move: Move };

export function touchCard(choices: Choices, picks: Picks, index: number, card: Card): Touch {
  const response = choices.finals.find(({ verb, name }) => verb === 'play' && name === card);
  if (response && picks.cards.length === 0) return { move: response };
  const others = picks.cards.filter((other) => other !== index);
  const isPutBack = others.length < picks.cards.length;
  const cards = isPutBack ? others : [...others, index].slice(-choices.cardsNeeded);
  return { picks: { way: choices.cardsNeeded > 1 ? picks.way : undefined, cards } };
}

export function touchWay(choices: Choices, picks: Picks, way: string): Touch {
  const [move, ...more] = choices.otherWays.get(way)!;
  const isWhole = more.length === 0 && move!.verb === 'use' && !move!.cards && !move!.target;
  if (isWhole) return { move: move! };
  return { picks: { way, cards: choices.otherwise?.verb === 'roll' ? picks.cards : [] } };
}

/** Undoes the last pick. */
export function steppedBack(picks: Picks): Picks {
  if (picks.target !== undefined) return { ...picks, target: undefined };
  return picks.amount === undefined ? NO_PICKS : { ...picks, amount: undefined };
}

export function touchTarget(choices: Choices, picks: Picks, target: Seat): Touch {
  const [move, ...more] = choices.targets.get(target)!;
  return more.length === 0 ? { move: move! } : { picks: { ...picks, target } };
}
