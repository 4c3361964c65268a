/** A card's id says all there is to it: `advance+3`, `everyone-2`, `stand-firm`. */
export type Card = string;

export const CARD_KINDS = [
  'advance',
  'setback',
  'everyone',
  'double',
  'clumsy',
  'purify',
  'stand-firm',
] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** What may lie before a player. */
export type Token = 'double' | 'clumsy';

export const TOKENS: readonly Token[] = ['double', 'clumsy'];

export const CARD_PATTERN =
  '(?:advance\\+|setback-|everyone[+-])[1-9]\\d?|double|clumsy|purify|stand-firm';

const WHOLE_CARD = new RegExp(`^(?:${CARD_PATTERN})$`);

export const isCard = (text: string): boolean => WHOLE_CARD.test(text);

interface Face {
  readonly kind: CardKind;
  /** Signed, and 0 on a card that moves nobody. */
  readonly distance: number;
  readonly rank: number;
}

const faces = new Map<Card, Face>();

export function faceOf(card: Card): Face {
  let face = faces.get(card);
  if (!face) {
    const kind = CARD_KINDS.find((start) => card.startsWith(start))!;
    const distance = Number(card.slice(kind.length));
    const rank = CARD_KINDS.indexOf(kind) * 1000 + Math.abs(distance) * 2 + Number(distance < 0);
    faces.set(card, (face = { kind, distance, rank }));
  }
  return face;
}

export const isAdvance = (card: Card): boolean => faceOf(card).kind === 'advance';

/** An Advance or a Setback. */
export const movesOne = (card: Card): boolean => isAdvance(card) || faceOf(card).kind === 'setback';

export const isEveryoneMoves = (cause: string): boolean => cause.startsWith('everyone');

/** By insertion, which for a hand is several times quicker than `sort`. */
export function sorted(cards: readonly Card[]): Card[] {
  const inOrder = cards.slice();
  for (let next = 1; next < inOrder.length; next++) {
    const card = inOrder[next]!;
    const { rank } = faceOf(card);
    let at = next;
    for (; at > 0 && faceOf(inOrder[at - 1]!).rank > rank; at--) inOrder[at] = inOrder[at - 1]!;
    inOrder[at] = card;
  }
  return inOrder;
}

export const distinct = (cards: readonly Card[]): Card[] =>
  sorted(cards).filter((card, index, all) => index === 0 || card !== all[index - 1]);

/** Every different way to take some of these cards. */
export function handfuls(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  const all = sorted(cards);
  const ways: Card[][] = [];
  all.forEach((card, index) => {
    if (index > 0 && card === all[index - 1]) return;
    for (const rest of handfuls(all.slice(index + 1), size - 1)) ways.push([card, ...rest]);
  });
  return ways;
}

/** Takes the newest copy of each card, so that a hand's older cards keep their places. */
export function remove(pile: Card[], cards: readonly Card[]): void {
  for (const card of cards) {
    for (let at = pile.lastIndexOf(card); at < pile.length - 1; at++) pile[at] = pile[at + 1]!;
    pile.pop();
  }
}

export function deckOf(counts: Readonly<Record<Card, number>>): Card[] {
  const deck: Card[] = [];
  for (const card of sorted(Object.keys(counts))) {
    for (let copy = 0; copy < counts[card]!; copy++) deck.push(card);
  }
  return deck;
}
