// One secret choice, learning its mix by Hart and Mas-Colell's regret matching.

/** A way of choosing that a player is taken to follow, for `weight` of the time. */
export interface Habit {
  readonly weight: number;
  /** One for each legal move. */
  readonly shares: readonly number[];
}

export class Mixer {
  /** How it chooses when it is not following its habit. */
  readonly shares: number[];
  /** For the caller to fill before `learn`: what each move would have brought. */
  readonly payoffs: number[];
  private readonly habit: Habit | undefined;
  private readonly regrets: number[];
  private readonly totals: number[];

  constructor(moves: number, habit?: Habit) {
    const filled = (value: number): number[] => new Array<number>(moves).fill(value);
    this.habit = habit;
    this.shares = filled(1 / moves);
    this.payoffs = filled(NaN);
    this.regrets = filled(Number.EPSILON);
    this.totals = filled(Number.EPSILON);
  }

  /** How often the others can expect the move: by habit, or else by choice. */
  chanceOf(move: number): number {
    const { habit } = this;
    const share = this.shares[move]!;
    return habit ? share + habit.weight * (habit.shares[move]! - share) : share;
  }

  /** The move that a number from 0 up to 1 stands for. */
  pick(draw: number): number {
    const last = this.shares.length - 1;
    let left = draw;
    for (let move = 0; move < last; move++) {
      left -= this.chanceOf(move);
      if (left < 0) return move;
    }
    return last;
  }

  /** Leans towards the moves that would have done better. Later trials count for more. */
  learn(trial: number): void {
    const { shares, payoffs, regrets, totals } = this;
    let expected = 0;
    for (let move = 0; move < shares.length; move++) expected += shares[move]! * payoffs[move]!;
    let total = 0;
    for (let move = 0; move < shares.length; move++) {
      const regret = trial * (payoffs[move]! - expected);
      regrets[move]! += regret;
      // Counting the latest regret twice damps the swings between a cop and the gangsters.
      shares[move] = Math.max(Number.EPSILON, regrets[move]! + regret);
      total += shares[move]!;
    }
    for (let move = 0; move < shares.length; move++) {
      shares[move]! /= total;
      totals[move]! += trial * shares[move]!;
    }
  }

  /** Keeps the average of its mixes: it is that which nears the best play. */
  settle(): void {
    const total = this.totals.reduce((sum, part) => sum + part);
    this.totals.forEach((part, move) => (this.shares[move] = part / total));
  }
}
