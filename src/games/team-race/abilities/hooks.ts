// What an ability is made of. A hook only looks and answers: the stack does the changing.
import type { Seat } from '../../../engine/game.ts';
import { distinct, type Card, type Token } from '../cards.ts';
import type { Numbers } from '../edition/types.ts';
import type { Effects, Moment, Moments } from '../effects.ts';
import type { Hop } from '../hop.ts';
import type { Choice } from '../types.ts';
import type { Owner } from './owner.ts';

/** Whether one is put must follow from public facts alone. Its choices may depend on the hand. */
export interface Question {
  readonly isOptional: boolean;
  readonly choices: readonly Choice[];
  readonly effectsOf: (choice: Choice) => Effects;
}

/** `false` is an ability holding back. */
export type Reaction = Effects | Question | false;

export interface Modifiers {
  /** A move of the owner's piece. */
  beingMoved: Hop;
  /** A targeted move that the owner makes. */
  aiming: Hop;
  /** How many cards question marks give. */
  marks: null;
  drawSize: null;
}

export interface Course {
  /** Whether it goes back down the track from the last square. */
  readonly turnsRound: boolean;
  /** It wins by reaching this share of the track so many times, and not at the finish. */
  readonly laps?: { readonly percent: number; readonly count: number };
}

export type Hooks = {
  readonly [M in Moment]?: (me: Owner, facts: Moments[M]) => Reaction;
} & {
  readonly [M in keyof Modifiers]?: (value: number, facts: Modifiers[M]) => number;
} & {
  /** Offered among the turn's actions, and takes one. */
  readonly action?: (me: Owner) => Question | false;
  /** Offered wherever a Purify is, with what there is to remove. */
  readonly asPurify?: (me: Owner, removals: readonly Removal[]) => Question | false;
  /** Offered beside the roll step, and replaces it. */
  readonly insteadOfRolling?: (me: Owner) => Question | false;
  /** Cards that the owner can't play as they are. */
  readonly forbids?: (card: Card) => boolean;
  readonly course?: Course;
  readonly oncePerTurn?: true;
  /** It acts on an arrival even if an earlier ability has moved the piece on. */
  readonly evenIfMovedOn?: true;
};

export type Removal = { readonly target: Seat; readonly mode: Token };

/** By id. Each gets its numbers from the edition. */
export type Abilities = Readonly<Record<string, (numbers: Numbers) => Hooks>>;

const asking =
  (isOptional: boolean) =>
  <Given extends Choice>(
    choices: readonly Given[],
    effectsOf: (choice: Given) => Effects,
  ): Question | false =>
    choices.length > 0 && { isOptional, choices, effectsOf: effectsOf as Question['effectsOf'] };

export const may = asking(true);
export const must = asking(false);

/** The one choice of an ability that is simply used or not. */
export const YES: readonly Choice[] = [{}];

export const on = (seats: readonly Seat[]): { target: Seat }[] =>
  seats.map((target) => ({ target }));

export const withOneOf = (cards: readonly Card[]): { cards: readonly [Card] }[] =>
  distinct(cards).map((card) => ({ cards: [card] }));

export const withAnyOf = (handfuls: readonly Card[][]): { cards: readonly Card[] }[] =>
  handfuls.map((cards) => ({ cards }));

export const by = (amounts: readonly number[]): { amount: number }[] =>
  amounts.map((amount) => ({ amount }));

/** Every choice of the first kind with every one of the second. */
export function both<A extends Choice, B extends Choice>(
  first: readonly A[],
  second: readonly B[],
): (A & B)[] {
  const choices: Choice[] = [];
  for (const a of first) {
    // Field by field, since spreading is many times slower and there can be hundreds.
    for (const b of second) {
      choices.push({
        cards: a.cards ?? b.cards,
        target: a.target ?? b.target,
        amount: a.amount ?? b.amount,
        mode: a.mode ?? b.mode,
      });
    }
  }
  return choices as (A & B)[];
}
