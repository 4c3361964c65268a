// One game against itself, and what each of its turns should have been worth.
import { fraction } from '../../../bots/mixing.ts';
import type { Net } from '../../../bots/net.ts';
import type { Seat, Setup } from '../../../engine/game.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { bestMove } from '../bots/expert.ts';
import type { TurnSolver } from '../bots/solver/turn-solver.ts';
import { TURN_DISCOUNT, withWorth, worthsAfter } from '../bots/value/chances.ts';
import { standingOf } from '../bots/value/features.ts';
import { ROLLS } from '../dice.ts';
import { ROLL } from '../moves.ts';
import { cantStop } from '../rules.ts';
import type { Options, State } from '../types.ts';
import type { Lesson } from './pupil.ts';

/** How much of the net's error at the next turn is passed back to this one: TD(λ)'s λ. */
const CARRY_BACK = 0.7;

interface TurnStart {
  readonly state: State;
  /** Who moved before it. */
  readonly last: Seat;
  /** By seat, as the net has them. */
  readonly worths: readonly number[];
  /** The mover's, as the solver has it. */
  readonly solved: number;
}

interface Practice {
  readonly net: Net;
  readonly solver: TurnSolver;
  readonly setup: Setup<Options>;
  /**
   * The share of moves made at random. They lead to the positions that weaker players reach,
   * and make an untrained net stop.
   */
  readonly whims: number;
  readonly random: Random;
}

function playTurn(state: State, { solver, whims, random }: Practice): void {
  const { turn, seat } = state;
  while (state.turn === turn && state.phase !== 'over') {
    if (state.phase === 'rolling') {
      cantStop.resolve(state, pick(ROLLS, random), []);
      continue;
    }
    const legal = cantStop.legal(state, seat);
    const isWhim = legal.length === 1 || fraction(random) < whims;
    cantStop.act(state, seat, isWhim ? pick(legal, random) : bestMove(solver, state, legal), []);
  }
}

/**
 * The mover's worth comes from solving the turn, so the luck of its dice is not in it. The others'
 * come from how the turn ended, with that luck taken out in proportion.
 */
export function playGame(practice: Practice): Lesson[] {
  const { net, solver, setup } = practice;
  const state = cantStop.setup(setup);
  const turns: TurnStart[] = [];
  for (let last = setup.players; state.phase !== 'over';) {
    const worths = worthsAfter(net, state, last);
    turns.push({
      state: cantStop.clone(state),
      last,
      worths,
      solved: solver.worthOfEach(state, [ROLL])[0]!,
    });
    last = state.seat;
    playTurn(state, practice);
  }

  const discount = setup.players === 1 ? TURN_DISCOUNT : 1;
  let ending = state.banked.map((_, at) => Number(at + 1 === state.seat));
  let errors = ending.map(() => 0);
  return turns.reverse().map(({ state, last, worths, solved }) => {
    const mover = state.seat - 1;
    const luck = ending[mover]! - solved;
    const shares = withWorth(worths, state.seat, 0).with(mover, -1);
    const targets = ending.map(
      (worth, at) => discount * (worth + luck * shares[at]! + CARRY_BACK * errors[at]!),
    );
    ending = [...worths];
    errors = targets.map((target, at) => target - worths[at]!);
    const byPlace = [...targets.slice(last - 1), ...targets.slice(0, last - 1)];
    return {
      standing: standingOf(state, last),
      worths: byPlace.map((target) => Math.min(1, Math.max(0, target))),
    };
  });
}
