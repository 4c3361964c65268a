import { useState } from 'react';
import type { Candidate } from '../../engine/advice.ts';
import type { Review, Verdict } from '../../lab/review/review.ts';
import { markOf } from '../../lab/review/scores.ts';
import type { BoardProps, Scene } from '../../ui/board.ts';
import { advisedMoves } from '../hint/advised-moves.ts';
import type { Projection, Projector } from '../replay/projector.ts';
import type { Reel } from '../replay/viewing.ts';
import { candidateFor, costliestOf } from './findings.ts';

interface Attempt {
  readonly verdict: Verdict;
  /** The projector's count when it began. Any move of the replay ends it. */
  readonly jumps: number;
  readonly scene: Scene;
  readonly legal: readonly unknown[];
  readonly tries: number;
  readonly tried?: Candidate;
  readonly isRevealed: boolean;
}

/** A decision that is being tried again. */
export interface Practice extends Attempt {
  /** What to show in place of the replay: the position as its seat saw it. */
  readonly projection: Projection;
  /** The answer, for the board to point at, if it was asked for and has not been played since. */
  readonly advised: BoardProps['advised'];
  /** Its place among that player's marked decisions, from 1, and how many they are. */
  readonly count: { readonly place: number; readonly total: number };
  readonly play: (move: unknown) => void;
  readonly reveal: () => void;
  /** To the next costliest, and after the last back to the review. */
  readonly goOn: () => void;
  readonly leave: () => void;
}

export function usePractice(
  { film, board: { game } }: Reel,
  projector: Projector,
  projection: Projection,
  review: Review | undefined,
): [Practice | undefined, begin: (verdict: Verdict) => void] {
  const [attempt, setAttempt] = useState<Attempt>();

  /** A board takes a new view as a new question, and so forgets what was half chosen. */
  function question({ index, seat }: Verdict): Pick<Attempt, 'scene' | 'legal'> {
    const match = film.matchAfter(index);
    const events = film.eventsBetween(undefined, film.frameOf(index), seat);
    return { scene: { view: match.view(seat), events }, legal: game.legal(match.state, seat) };
  }

  function begin(verdict: Verdict): void {
    projector.seek(film.frameOf(verdict.index));
    const { jumps } = projector.getState();
    setAttempt({ verdict, jumps, ...question(verdict), tries: 0, isRevealed: false });
  }

  const isOn =
    attempt?.jumps === projection.jumps && film.frameOf(attempt.verdict.index) === projection.frame;
  if (!isOn || !review) return [undefined, begin];

  const { verdict, scene, legal, tries } = attempt;
  const queue = costliestOf(review, verdict.seat);
  const place = queue.indexOf(verdict) + 1;
  const leave = (): void => setAttempt(undefined);
  const practice: Practice = {
    ...attempt,
    projection: { ...projection, eyes: verdict.seat, scene },
    advised: attempt.isRevealed && !attempt.tried ? advisedMoves(game, verdict, legal) : undefined,
    count: { place, total: queue.length },
    play(move) {
      const tried = candidateFor(verdict, game.moves.format(move));
      const isRevealed = attempt.isRevealed || !markOf(tried.loss);
      setAttempt({ ...attempt, ...question(verdict), tries: tries + 1, tried, isRevealed });
    },
    reveal: () => setAttempt({ ...attempt, tried: undefined, isRevealed: true }),
    goOn: () => (queue[place] ? begin(queue[place]) : leave()),
    leave,
  };
  return [practice, begin];
}
