import type { Seat } from '../../engine/game.ts';

/** One move of one piece. */
export interface Hop {
  readonly seat: Seat;
  /** Signed. Forward is the way that the piece is going. */
  readonly distance: number;
  readonly source: 'die' | 'ground' | 'self' | 'targeted';
  readonly by: Seat;
  /** `die`, `shift`, a card or an ability. */
  readonly cause: string;
  readonly resolves: boolean;
  /** Stand Firm can't cancel it. */
  readonly unstoppable: boolean;
  /** It goes straight to its square, not along the track. */
  readonly leaps: boolean;
}

export type Manner = Partial<Pick<Hop, 'source' | 'resolves' | 'unstoppable' | 'leaps'>>;

export const NO_RESOLVE: Manner = { resolves: false };

/** Moving another player is targeted and moving oneself is not, unless the manner says so. */
export const hopOf = (
  by: Seat,
  cause: string,
  seat: Seat,
  distance: number,
  manner?: Manner,
): Hop => ({
  seat,
  distance,
  source: manner?.source ?? (seat === by ? 'self' : 'targeted'),
  by,
  cause,
  resolves: manner?.resolves ?? true,
  unstoppable: manner?.unstoppable ?? false,
  leaps: manner?.leaps ?? false,
});
