// What a game's verdicts add up to.
import { sum } from '../../bots/mixing.ts';
import type { Advice } from '../../engine/advice.ts';
import type { Seat } from '../../engine/game.ts';

/** The least loss that earns each mark, from the worst down. */
export const MARKS = { blunder: 0.06, mistake: 0.025, inaccuracy: 0.01 } as const;
export type Mark = keyof typeof MARKS;

export const markOf = (loss: number): Mark | undefined =>
  (Object.keys(MARKS) as Mark[]).find((mark) => loss >= MARKS[mark]);

interface Judged extends Advice {
  readonly index: number;
  readonly seat: Seat;
  readonly loss: number;
}

export interface SeatScore {
  readonly seat: Seat;
  readonly decisions: number;
  /** The sum of its decisions' losses. */
  readonly loss: number;
  /** 1 for the coach's own play, and 0 for losing as much as random choices. `null` if nothing was at stake. */
  readonly accuracy: number | null;
  readonly marks: Readonly<Record<Mark, number>>;
}

/** `start + skill + luck = end`, all in chances of winning. */
export interface SideScore {
  readonly seats: readonly SeatScore[];
  readonly start: number;
  /** What its rivals' mistakes gave it, less what its own gave up. */
  readonly skill: number;
  /** The rest: dice, cards, and guesses at what was hidden. */
  readonly luck: number;
  readonly end: number;
}

export function scoreSeat(seat: Seat, verdicts: readonly Judged[]): SeatScore {
  const own = verdicts.filter((verdict) => verdict.seat === seat);
  const loss = sum(own.map(({ loss }) => loss));
  const atRandom = sum(
    own.map(({ candidates }) => sum(candidates.map(({ loss }) => loss)) / candidates.length),
  );
  const count = (mark: Mark): number => own.filter(({ loss }) => markOf(loss) === mark).length;
  return {
    seat,
    decisions: own.length,
    loss,
    accuracy: atRandom > 0 ? Math.max(0, 1 - loss / atRandom) : null,
    marks: {
      blunder: count('blunder'),
      mistake: count('mistake'),
      inaccuracy: count('inaccuracy'),
    },
  };
}

export function scoreSides(
  sides: readonly (readonly Seat[])[],
  chances: readonly (readonly number[])[],
  verdicts: readonly Judged[],
): SideScore[] {
  /** What one side gives up goes to the others, in proportion to their chances. */
  const gainFrom = ({ index, seat, loss }: Judged, side: number): number => {
    const mover = sides.findIndex((seats) => seats.includes(seat));
    if (mover === side) return -loss;
    const rivals = sum(chances[index]!.filter((_, other) => other !== mover));
    return loss * (rivals > 0 ? chances[index]![side]! / rivals : 1 / (sides.length - 1));
  };

  return sides.map((seats, side) => {
    const start = chances[0]![side]!;
    const end = chances.at(-1)![side]!;
    const skill = sum(verdicts.map((verdict) => gainFrom(verdict, side)));
    const scores = seats.map((seat) => scoreSeat(seat, verdicts));
    return { seats: scores, start, skill, luck: end - start - skill, end };
  });
}
