// How a board shows the way to the coach's advice: it marks controls, and the frame lights them up.

export interface AdvisedMove<Move = unknown> {
  /** One of the board's `legal` moves: that very value. */
  readonly move: Move;
  /** Its part of the best play, where that is a mix. */
  readonly share?: number;
}

/** Props for a control that is the next touch towards those advised moves that `leadsTo` accepts. */
export function markAdvised<Move>(
  advised: readonly AdvisedMove<Move>[] | undefined,
  leadsTo: (move: Move) => boolean,
): { 'data-advised'?: number | '' } {
  const parts = advised?.filter(({ move }) => leadsTo(move)) ?? [];
  if (parts.length === 0) return {};
  return { 'data-advised': parts.reduce((sum, { share = 0 }) => sum + share, 0) || '' };
}

/** For the button that confirms a choice. The choice is made, so it needs no share. */
export const markIf = (isAdvised: boolean | undefined): { 'data-advised'?: '' } =>
  isAdvised ? { 'data-advised': '' } : {};
