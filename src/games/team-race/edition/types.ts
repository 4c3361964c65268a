import type { Card } from '../cards.ts';

export const EDITION_FORMAT = 1;

export const ROLES = ['core', 'support', 'control', 'fun'] as const;
export type Role = (typeof ROLES)[number];

/** The numbers that an ability may have. A name means the same on every card. */
export interface Numbers {
  /** The die's faces that set it off. */
  readonly faces: readonly number[];
  readonly upFace: number;
  readonly downFace: number;
  /** A distance for each face of the die. */
  readonly byFace: readonly number[];
  /** A number of cards for one, two and three question marks. */
  readonly byMarks: readonly number[];
  /** Signed distances: the owner's, another player's, and several to choose from. */
  readonly self: number;
  readonly other: number;
  readonly choices: readonly number[];
  readonly perAdvance: number;
  readonly perCard: number;
  /** Taken off a roll. */
  readonly fewer: number;
  readonly rows: number;
  readonly factor: number;
  /** The factor for one discarded card. */
  readonly paidFactor: number;
  readonly divisor: number;
  /** It acts on squares that are a multiple of this. */
  readonly multiple: number;
  readonly cards: number;
  readonly marks: number;
  /** The size of hand that it needs: the most for a draw, the least for an action. */
  readonly hand: number;
  readonly forwardRolls: number;
  /** Shares of the track's length. */
  readonly fromPercent: number;
  readonly toPercent: number;
  readonly belowPercent: number;
  readonly leadPercent: number;
  readonly backPercent: number;
}

export interface Character {
  readonly role: Role;
  /** Its designer's own. Without one it has ours, or goes by its id. */
  readonly name?: string;
  /** The original character whose mascot it borrows. */
  readonly look?: string;
  /** By ability id. */
  readonly abilities: Readonly<Record<string, Partial<Numbers>>>;
}

export interface Track {
  readonly length: number;
  readonly width: number;
  /** By square. Squares that have none are left out. */
  readonly marks: Readonly<Record<number, number>>;
  readonly shifts: Readonly<Record<number, number>>;
}

/** All of the game that is data. It is stored in records, so a field never changes its meaning. */
export interface Edition {
  readonly format: typeof EDITION_FORMAT;
  readonly name?: string;
  readonly track: Track;
  readonly deck: Readonly<Record<Card, number>>;
  readonly startingHand: number;
  readonly handLimit: number;
  readonly actions: number;
  /** A piece that would pass the finish bounces back by the squares left over. */
  readonly exactFinish?: boolean;
  /** The square that a shift leads to resolves in its turn. */
  readonly shiftsResolve?: boolean;
  readonly characters: Readonly<Record<string, Character>>;
}
