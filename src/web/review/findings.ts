// What the page picks out of a review.
import type { Advice, Candidate } from '../../engine/advice.ts';
import type { Seat } from '../../engine/game.ts';
import type { Review, Verdict } from '../../lab/review/review.ts';
import { markOf, type Mark, type SideScore } from '../../lab/review/scores.ts';
import type { Film } from '../replay/film.ts';

/** A smaller loss would be shown as 0%. */
const LEAST_SHOWN_LOSS = 0.0005;

export type Rating = 'best' | 'mix' | 'equal' | 'good' | Mark;

export function ratingOf({ candidates }: Advice, candidate: Candidate): Rating {
  if (candidate.share) return 'mix';
  if (candidate === candidates[0]) return 'best';
  return markOf(candidate.loss) ?? (candidate.loss < LEAST_SHOWN_LOSS ? 'equal' : 'good');
}

export const candidateFor = ({ candidates }: Advice, move: string): Candidate =>
  candidates.find((candidate) => candidate.move === move)!;

/** A seat's marked decisions, the costliest first. */
export const costliestOf = ({ decisions }: Review, seat: Seat): Verdict[] =>
  decisions.filter((one) => one.seat === seat && one.mark).sort((a, b) => b.loss - a.loss);

export const sideOf = ({ sides }: Review, seat: Seat): number =>
  sides.findIndex(({ seats }) => seats.some((score) => score.seat === seat));

/**
 * The decision that is due in a frame. Moves that show nothing share a frame with the next. Of
 * those it is the costliest with a mark, or else the last.
 */
export function verdictAt({ decisions }: Review, film: Film, frame: number): Verdict | undefined {
  const due = decisions.filter(({ index }) => film.frameOf(index) === frame);
  return due.filter(({ mark }) => mark).sort((a, b) => b.loss - a.loss)[0] ?? due.at(-1);
}

type Ledger = Omit<SideScore, 'seats'>;

/** In whole percentages that still add up. */
export function ledgerOf(side: Ledger): Ledger {
  const percent = (share: number): number => Math.round(100 * share) || 0;
  const [start, skill, end] = [percent(side.start), percent(side.skill), percent(side.end)];
  return { start, skill, luck: end - start - skill, end };
}
