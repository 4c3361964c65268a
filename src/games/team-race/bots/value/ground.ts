// What lies round each square, in numbers that mean the same on any track.
import type { Track } from '../../edition/types.ts';
import { FACES } from '../../stack/turn.ts';
import { lastPlaceOf, squareAt } from '../../track.ts';
import { LONGEST_CARD } from './inputs.ts';

/** A shift of this many squares counts as 1. */
const LONG_SHIFT = 6;

type Ground = readonly (readonly number[])[];

function survey(track: Track, turnsRound: boolean): Ground {
  const end = lastPlaceOf(track, turnsRound);
  return Array.from({ length: end + 1 }, (_, place) => {
    const on = (things: Track['marks'], steps: number): number =>
      place + steps < end ? (things[squareAt(track, place + steps)] ?? 0) : 0;
    let [marks, lifts, drops, bestPush, worstBlow] = [0, 0, 0, 0, 0];
    for (const steps of FACES) {
      const shift = on(track.shifts, steps) / LONG_SHIFT;
      marks += on(track.marks, steps) / FACES.length;
      lifts += Math.max(0, shift);
      drops += Math.max(0, -shift);
      if (steps > LONGEST_CARD) continue;
      bestPush = Math.max(bestPush, shift);
      worstBlow = Math.max(worstBlow, -on(track.shifts, -steps) / LONG_SHIFT);
    }
    return [marks, lifts, drops, bestPush, worstBlow];
  });
}

const surveys = new WeakMap<Track, Ground[]>();

/** By place: what a roll may bring, and the longest shift that a card can reach either way. */
export function groundOf(track: Track, turnsRound: boolean): Ground {
  let known = surveys.get(track);
  if (!known) surveys.set(track, (known = []));
  return (known[Number(turnsRound)] ??= survey(track, turnsRound));
}
