// What the stack holds. Effects are plain data and never change, so a game saves anywhere.
import type { Seat } from '../../engine/game.ts';
import type { Card, Token } from './cards.ts';
import type { Event } from './events.ts';
import type { Hop } from './hop.ts';

export interface Roll {
  readonly face: number;
  /** The square rolled from. */
  readonly from: number;
}

export interface Arrival {
  readonly seat: Seat;
  /** Places, not squares. */
  readonly from: number;
  readonly to: number;
  readonly source: Hop['source'];
  /** The piece's count of hops on arriving. */
  readonly hops: number;
}

/** The moments at which an ability may act, and what it is told of each. */
export interface Moments {
  start: null;
  /** The die is seen. Acting replaces the die's move. */
  roll: Roll;
  afterRoll: Roll;
  end: null;
  /** Anyone's turn. */
  turnEnded: { readonly seat: Seat };
  /** The owner makes a targeted move. Acting replaces it. */
  boost: Hop;
  /** Anyone's move that Stand Firm could cancel. Acting replaces it. */
  cover: Hop;
  /** The owner's. */
  arrival: Arrival;
  anyArrival: Arrival;
  /** The owner's arrival, once for each other player, or that player's own. */
  meeting: Pick<Arrival, 'seat' | 'hops'> & { readonly other: Seat };
  /** The owner's move is over, shift and all. */
  rest: Arrival;
  /** Acting replaces the square's draw and shift. */
  resolving: { readonly marks: number };
  /** Acting replaces the draw. */
  drawing: { readonly count: number };
  /** The hand limit has cut a draw short by this many cards. */
  keptBack: { readonly count: number };
  /** The owner's card has had its effect. Acting keeps it from the discards. */
  played: { readonly card: Card };
  /** The ability's own next step, with a number that it wants to remember or a new die's face. */
  followUp: number;
}

export type Moment = keyof Moments;

/** An ability's chance to act. Whether it does is decided when its time comes. */
export type Trigger = {
  [M in Moment]: {
    readonly type: 'trigger';
    readonly seat: Seat;
    readonly ability: string;
    readonly moment: M;
    readonly facts: Moments[M];
    /** What happens if it does not act. */
    readonly otherwise: Effects;
  };
}[Moment];

type For<Type extends string, Details = unknown> = Type extends unknown
  ? { readonly type: Type; readonly seat: Seat } & Details
  : never;

export type Effect =
  | Trigger
  | { readonly type: 'announce'; readonly event: Event }
  // A turn
  | For<'cast' | 'turn' | 'clumsy' | 'skip' | 'begin' | 'handOver' | 'nextTurn'>
  | For<'actions', { readonly left: number }>
  | For<'rollStep', { readonly forwardRolls: number }>
  | For<'die', { readonly purpose: string }>
  // A move
  | { readonly type: 'aim' | 'respond' | 'go'; readonly hop: Hop }
  | For<'standFirm', { readonly hop: Hop; readonly otherwise: Effects }>
  | For<'leap', { readonly rows: number | 'start'; readonly hop: Hop }>
  | For<'resolve' | 'shift', { readonly hops: number }>
  // Cards
  | For<'draw' | 'take', { readonly count: number; readonly cause: string }>
  | For<'pull', { readonly left: number; readonly drawn: number; readonly cause: string }>
  | For<'faceDown', { readonly toWin: number }>
  | For<'steal', { readonly victim: Seat }>
  | For<'give' | 'handOn', { readonly card: Card; readonly to: Seat }>
  | For<'play', { readonly card: Card; readonly target: Seat | undefined }>
  | For<'spend' | 'discard' | 'clear', { readonly cards: readonly Card[] }>
  | For<'lay', { readonly token: Token; readonly cards: readonly Card[] }>
  | For<'lift', { readonly token: Token; readonly isUsedUp: boolean }>;

/** In the order in which they happen. */
export type Effects = readonly Effect[];

export type EffectOf<Type extends Effect['type']> = Effect & { readonly type: Type };

export const NOTHING: Effects = [];

export const aim = (hop: Hop): Effect => ({ type: 'aim', hop });

export const announce = (event: Event): Effect => ({ type: 'announce', event });
