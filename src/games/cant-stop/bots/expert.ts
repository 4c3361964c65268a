import type { Net } from '../../../bots/net.ts';
import type { Bot } from '../../../engine/bot.ts';
import type { CantStop, Move, State, View } from '../types.ts';
import { stateOf } from '../view.ts';
import { TurnSolver } from './solver/turn-solver.ts';
import { loadNet } from './value/nets.ts';

/** Of equal moves it takes the last, so it stops rather than roll for nothing. */
export function bestMove(solver: TurnSolver, state: State, legal: readonly Move[]): Move {
  const worths = solver.worthOfEach(state, legal);
  return legal[worths.lastIndexOf(Math.max(...worths))]!;
}

function expertWith(net: Net): Bot<CantStop> {
  const solver = new TurnSolver(net);
  return { choose: (decision) => bestMove(solver, stateOf(decision.view()), decision.legal) };
}

export const loadExpert = async ({ banked, options }: View): Promise<Bot<CantStop>> =>
  expertWith(await loadNet(banked.length, options));
