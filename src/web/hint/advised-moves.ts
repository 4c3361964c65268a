import type { Advice, Candidate } from '../../engine/advice.ts';
import type { Game } from '../../engine/game.ts';
import type { AdvisedMove } from '../../ui/advised.ts';

/** The best move, or every part of the mix. */
export const partsOf = ({ candidates, isMix }: Advice): readonly Candidate[] =>
  isMix ? candidates.filter(({ share }) => share) : candidates.slice(0, 1);

/** A board's `advised`, given its `legal`. `AdvicePointers` lights up what the board then marks. */
export const advisedMoves = (
  { moves }: Game,
  advice: Advice,
  legal: readonly unknown[],
): AdvisedMove[] =>
  partsOf(advice).flatMap(({ move: text, share }) => {
    const move = legal.find((one) => moves.format(one) === text);
    return move === undefined ? [] : { move, share };
  });
