import type { Track } from './edition/types.ts';
import type { MoveEvent } from './events.ts';
import { lastPlaceOf } from './track.ts';

interface Bounce {
  /** The place that it bounces from. */
  readonly finish: number;
  /** How many squares too far the move would have gone. */
  readonly over: number;
}

/** How a move bounced back from an exact finish, if it did. */
export function bounceIn(
  track: Track,
  { from, to, distance }: Pick<MoveEvent, 'from' | 'to' | 'distance'>,
): Bounce | undefined {
  // The event doesn't say whether its piece turns round, but only one course fits where it ended.
  for (const turnsRound of [false, true]) {
    const finish = lastPlaceOf(track, turnsRound);
    const over = from + distance - finish;
    const lowest = turnsRound && from >= track.length ? track.length : 1;
    if (over > 0 && to === Math.max(finish - over, lowest)) return { finish, over };
  }
  return undefined;
}
