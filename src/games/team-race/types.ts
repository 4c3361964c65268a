import type { Seat } from '../../engine/game.ts';
import type { Card } from './cards.ts';
import type { Edition } from './edition/types.ts';
import type { Effect, Hop } from './effects.ts';

export type TeamRaceOptions = {
  readonly teams: number;
  readonly characters: 'random' | 'draft';
  readonly fun: boolean;
};

/** What may lie before a player. */
export type Token = 'double' | 'clumsy';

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
  /** The viewer's own. */
  readonly hand: readonly Card[] | null;
  readonly faceDown: number;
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

/** Cards that change hands. Those who may not see them get just their number. */
interface Transfer {
  readonly seat: Seat;
  readonly count: number;
  readonly cards?: readonly Card[];
}

export type Event =
  | { readonly type: 'cast'; readonly seat: Seat; readonly character: string }
  | { readonly type: 'turn'; readonly seat: Seat; readonly turn: number }
  | { readonly type: 'skip' | 'faceDown' | 'turnRound' | 'moveCap' | 'win'; readonly seat: Seat }
  | { readonly type: 'play'; readonly seat: Seat; readonly card: Card; readonly target?: Seat }
  | {
      readonly type: 'ability';
      readonly seat: Seat;
      readonly ability: string;
      readonly target?: Seat;
    }
  | {
      /** Cards leave a hand as something else, are thrown away, or are only shown. */
      readonly type: 'spend' | 'discard' | 'show';
      readonly seat: Seat;
      readonly cards: readonly Card[];
    }
  | { readonly type: 'clear'; readonly cards: readonly Card[] }
  | {
      readonly type: 'roll';
      readonly seat: Seat;
      readonly face: number;
      /** `forward`, `backward` or an ability. */
      readonly purpose: string;
    }
  | ({
      readonly type: 'move';
      /** Places, and the squares that they are on. */
      readonly from: number;
      readonly to: number;
      readonly squares: readonly [from: number, to: number];
    } & Hop)
  | { readonly type: 'cancel'; readonly seat: Seat; readonly hop: Hop }
  | ({ readonly type: 'draw'; readonly cause: string } & Transfer)
  | ({ readonly type: 'give' | 'steal'; readonly to: Seat } & Transfer)
  | { readonly type: 'handOn'; readonly seat: Seat; readonly to: Seat; readonly card: Card }
  | {
      readonly type: 'overflow';
      /** Whose hand was full. */
      readonly seat: Seat;
      readonly card: Card;
    }
  | { readonly type: 'shuffle' }
  | {
      readonly type: 'lay' | 'lift';
      readonly seat: Seat;
      readonly token: Token;
      readonly cards: readonly Card[];
    };

export interface TeamRace {
  options: TeamRaceOptions;
  state: State;
  move: Move;
  outcome: Outcome;
  event: Event;
  view: View;
}
