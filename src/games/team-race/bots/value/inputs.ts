// The net's inputs. They are numbered in this order, so any change here needs new weights.
import { ORIGINAL } from '../../edition/original.ts';

/** Takes the inputs that are not zero. */
export interface Sink {
  add(input: number, value: number): void;
}

let reserved = 0;

/** The first of so many inputs in a row. */
const reserve = (count: number): number => (reserved += count) - count;

/** A whole number, shared between the two knots beside it, so that near numbers look alike. */
class Scale {
  private readonly least: number;
  private readonly steps: { input: number; beyond: number }[] = [];

  constructor(knots: readonly number[]) {
    const first = reserve(knots.length);
    this.least = knots[0]!;
    knots.forEach((knot, at) => {
      const gap = (knots[at + 1] ?? knot + 1) - knot;
      for (let step = 0; step < gap; step++) {
        this.steps.push({ input: first + at, beyond: step / gap });
      }
    });
  }

  show(sink: Sink, value: number): void {
    const at = Math.max(0, Math.min(this.steps.length - 1, value - this.least));
    const { input, beyond } = this.steps[at]!;
    sink.add(input, 1 - beyond);
    if (beyond > 0) sink.add(input + 1, beyond);
  }
}

/** Abilities stand for characters, since an edition makes new characters of the same abilities. */
export const ABILITY_IDS = Object.values(ORIGINAL.characters).flatMap(({ abilities }) =>
  Object.keys(abilities),
);

const WAY_LEFT = [1, 2, 3, 4, 5, 6, 7, 9, 12, 16, 22, 30, 40, 50, 60, 70, 80, 90, 99];

/** Advances and Setbacks have an input for each distance up to this. */
export const LONGEST_CARD = 4;

export const INPUT = {
  teams: new Scale([2, 3, 4]),
  teamSize: new Scale([1, 2, 3, 4]),
  ownAbility: reserve(ABILITY_IDS.length),
  teammatesAbility: reserve(ABILITY_IDS.length),
  rivalsAbility: reserve(ABILITY_IDS.length),

  toGo: new Scale(WAY_LEFT),
  teamToGo: new Scale(WAY_LEFT),
  rivalsToGo: new Scale(WAY_LEFT),
  behindTeammates: new Scale([-40, -20, -10, -4, 0, 4, 10, 20, 40, 80]),
  lapsDone: reserve(1),
  homeward: reserve(1),
  square: reserve(ORIGINAL.track.length),
  ground: reserve(5),
  sharesRow: reserve(1),

  actionsLeft: new Scale([0, 1, 2]),
  diceToFollow: new Scale([1, 2, 3, 4]),
  /** In twelfths of a round. */
  wait: new Scale([1, 4, 8, 11]),
  playsBeforeOwnLeader: reserve(1),
  playsBeforeRivalLeader: reserve(1),
  teamRollsFirst: reserve(1),

  double: reserve(1),
  clumsy: reserve(1),
  roomInHand: new Scale([0, 1, 2, 3, 4, 5]),
  teamCards: reserve(1),
  rivalsCards: reserve(1),
  card: {
    advance: reserve(LONGEST_CARD),
    setback: reserve(LONGEST_CARD),
    everyone: reserve(2),
    double: reserve(1),
    clumsy: reserve(1),
    purify: reserve(1),
    'stand-firm': reserve(1),
  },
} as const;

export const INPUTS = reserved;
