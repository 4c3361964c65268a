import type { Seat } from '../../engine/game.ts';
import type { Card, Token } from './cards.ts';
import type { Edition } from './edition/types.ts';
import type { Effect } from './effects.ts';
import type { Event } from './events.ts';

export type TeamRaceOptions = {
  readonly teams: number;
  readonly characters: 'random' | 'draft';
  readonly fun: boolean;
};

export interface Piece {
  /** How far it has come. See `squareAt`. */
  place: number;
  /** How often it has changed square, so that an effect can tell whether it has moved on. */
  hops: number;
  /** The cards that stand for each token: none if an ability gave it, `null` if it is not there. */
  double: readonly Card[] | null;
  clumsy: readonly Card[] | null;
}

export interface Racer extends Piece {
  /** Oldest first. */
  readonly hand: Card[];
  /** Secret from everyone. */
  readonly faceDown: Card[];
}

export interface PublicFacts {
  readonly edition: Edition;
  readonly options: TeamRaceOptions;
  /** Each seat's character, as far as they are chosen. It is replaced, never changed. */
  cast: readonly string[];
  discards: Card[];
  /** Cards that have left a hand and whose effect is not over. */
  played: Card[];
  /** How many turns have begun. */
  turn: number;
  active: Seat;
  /** Who plays next, once an ability has cut this turn short. */
  handedTo: Seat | null;
  movesThisTurn: number;
  /** What may not happen again in this turn. */
  spent: readonly string[];
  /** What is yet to happen, last first. It never holds a secret while the game waits. */
  stack: Effect[];
  winner: Seat | null;
}

export interface State extends PublicFacts {
  readonly racers: readonly Racer[];
  /** In a fixed order. Which card comes next is left to chance. */
  deck: Card[];
}

export interface RacerView extends Piece {
  readonly square: number;
  readonly cards: number;
  /** The viewer's own, or anyone's in an open view. */
  readonly hand: readonly Card[] | null;
  readonly faceDown: number;
  /** Only an open view has them. */
  readonly faceDownCards?: readonly Card[];
}

export interface View extends PublicFacts {
  readonly racers: readonly RacerView[];
  readonly deck: number;
}

/** The particulars of a move. */
export interface Choice {
  readonly cards?: readonly Card[];
  readonly target?: Seat;
  readonly amount?: number;
  readonly mode?: Token | 'resolve' | 'no-resolve';
}

export interface Move extends Choice {
  readonly verb: 'roll' | 'pass' | 'pick' | 'play' | 'use';
  /** The character picked, the card played or the ability used. */
  readonly name?: string;
}

/** A die's face, a card or a character. */
export type Outcome = number | string;

export interface TeamRace {
  options: TeamRaceOptions;
  state: State;
  move: Move;
  outcome: Outcome;
  event: Event;
  view: View;
}
