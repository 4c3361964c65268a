// Why one pairing beats the next best: the first plain difference between them.
import type { Phrase } from '../../../engine/language.ts';
import { columnsAtStake, stoppingWins, summits } from '../climbing.ts';
import { heightOf } from '../columns.ts';
import { safePercent } from '../odds.ts';
import { cantStop } from '../rules.ts';
import type { Column, Move, State, Take } from '../types.ts';

/** In chances of winning. */
const CLOSE = 0.002;
/** In percentage points. */
const SAFER = 3;

function after(state: State, move: Move): State {
  const next = cantStop.clone(state);
  cantStop.act(next, state.seat, move, []);
  return next;
}

/** `lead` is how much better the move is than the `other`. */
export function reasonToClimb(state: State, take: Take, other: Move, lead: number): Phrase {
  const ours = after(state, take);
  const theirs = after(state, other);
  if (stoppingWins(ours) && cantStop.legal(ours, ours.seat).length > 1)
    return { key: 'coach.climb.wins' };
  if (lead < CLOSE) return { key: 'coach.climb.close' };

  const summit = summits(ours).find((column) => !summits(theirs).includes(column));
  if (summit) return { key: 'coach.climb.summit', values: { column: summit } };
  if (ours.freeRunners > theirs.freeRunners) {
    return { key: 'coach.climb.spare', values: { count: ours.freeRunners } };
  }
  const [safe, otherSafe] = [safePercent(ours), safePercent(theirs)];
  if (safe >= otherSafe + SAFER) return { key: 'coach.climb.safer', values: { safe, otherSafe } };

  const shareOf = ({ runners }: State, column: Column): number =>
    runners[column]! / heightOf(state, column);
  const otherColumns = other.type === 'take' ? other.columns : [];
  const otherShare = Math.max(...otherColumns.map((column) => shareOf(theirs, column)));
  const [column] = take.columns.toSorted((a, b) => shareOf(ours, b) - shareOf(ours, a));
  if (shareOf(ours, column!) > otherShare) {
    const values = {
      column: column!,
      space: ours.runners[column!]!,
      top: heightOf(state, column!),
    };
    return { key: 'coach.climb.nearer', values };
  }
  return columnsAtStake(ours) > columnsAtStake(theirs)
    ? { key: 'coach.climb.further' }
    : { key: 'coach.climb.later' };
}
