import type { Seat } from '../../engine/game.ts';
import type { Card, Token } from './cards.ts';
import type { Hop } from './hop.ts';

/** Cards that change hands. Those who may not see them get just their number. */
interface Transfer {
  readonly seat: Seat;
  readonly count: number;
  readonly cards?: readonly Card[];
}

/** A token before a player, and the cards that stand for it. */
interface Placed {
  readonly seat: Seat;
  readonly token: Token;
  readonly cards: readonly Card[];
}

export interface MoveEvent extends Omit<Hop, 'resolves' | 'unstoppable'> {
  readonly type: 'move';
  /** Places, and the squares that they are on. */
  readonly from: number;
  readonly to: number;
  readonly squares: readonly [from: number, to: number];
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
  | MoveEvent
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
  | ({ readonly type: 'lay' } & Placed)
  | ({ readonly type: 'lift'; readonly isUsedUp: boolean } & Placed);
