// Changes to the track, the deck and the rules. Each makes a valid edition of a valid one.
import type { Range } from '../../../engine/editions/limits.ts';
import { without } from '../../../engine/editions/merge.ts';
import { within } from '../../../ui/workshop/typed.ts';
import { deckOf, type Card } from '../cards.ts';
import { LIMITS, MAX_CARDS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition, Track } from '../edition/types.ts';

type Counts = Readonly<Record<string, number>>;

export interface Print {
  readonly marks: number;
  readonly shift: number;
}

const withCount = (counts: Counts, key: string | number, count: number): Counts =>
  without({ ...counts, [key]: count }, (value) => value === 0);

/** The start and the finish stay blank. */
export const editableSquares = ({ length }: Track): Range => [2, length - 1];

/** The shifts that end on the track. */
export const shiftsFrom = ({ length }: Track, square: number): Range => [
  within(1 - square, LIMITS.shift),
  within(length - square, LIMITS.shift),
];

export const printOn = ({ marks, shifts }: Track, square: number): Print => ({
  marks: marks[square] ?? 0,
  shift: shifts[square] ?? 0,
});

export function withPrint(track: Track, square: number, change: Partial<Print>): Track {
  const { marks, shift } = { ...printOn(track, square), ...change };
  return {
    ...track,
    marks: withCount(track.marks, square, marks),
    shifts: withCount(track.shifts, square, shift),
  };
}

export function isSquareChanged(track: Track, square: number): boolean {
  const [now, before] = [printOn(track, square), printOn(ORIGINAL.track, square)];
  return now.marks !== before.marks || now.shift !== before.shift;
}

/** Squares that are added come as the original has them, so a slip of the thumb loses nothing. */
export function withLength(track: Track, length: number): Track {
  const squares = (field: 'marks' | 'shifts'): Counts => {
    const added = without(ORIGINAL.track[field], (_, at) => Number(at) < track.length);
    return without({ ...added, ...track[field] }, (_, at) => Number(at) >= length);
  };
  return { ...track, length, marks: squares('marks'), shifts: squares('shifts') };
}

export function copiesAllowed({ deck }: Edition, card: Card): Range {
  const room = MAX_CARDS - deckOf(deck).length + (deck[card] ?? 0);
  return [0, Math.min(LIMITS.copies[1], room)];
}

export const withCopies = (edition: Edition, card: Card, copies: number): Edition => ({
  ...edition,
  deck: withCount(edition.deck, card, within(copies, copiesAllowed(edition, card))),
});

export type Amount = 'startingHand' | 'handLimit' | 'actions';
export type Ruling = 'exactFinish' | 'shiftsResolve';

/** The starting hand never passes the limit: whichever of the two is changed takes the other along. */
export function withAmount(edition: Edition, field: Amount, value: number): Edition {
  const next = { ...edition, [field]: value };
  return field === 'startingHand'
    ? { ...next, handLimit: Math.max(next.handLimit, value) }
    : { ...next, startingHand: Math.min(next.startingHand, next.handLimit) };
}

/** A ruling that is off is left out, as in the original. */
export function withRuling(edition: Edition, ruling: Ruling, isOn: boolean): Edition {
  const next = { ...edition, [ruling]: true };
  if (!isOn) delete next[ruling];
  return next;
}
