import type { Bot } from '../../../engine/bot.ts';
import { isUsable, stoppingWins } from '../climbing.ts';
import { COLUMNS } from '../columns.ts';
import { ROLL, STOP } from '../moves.ts';
import type { CantStop, Column, Move, State } from '../types.ts';
import { stateOf } from '../view.ts';

/** Weights are for columns 2 to 7, and mirror for 8 to 12. */
export interface Scoring {
  readonly progressWeights: readonly number[];
  readonly moveWeights: readonly number[];
  /** Added to the turn's score when all runners are on such columns. 7 is both high and low. */
  readonly modifiers: { odd: number; even: number; high: number; low: number };
  readonly runnerCost: number;
  readonly threshold: number;
}

const weightOf = (weights: readonly number[], column: Column): number =>
  weights[5 - Math.abs(column - 7)]!;

/** A bot that scores its turn as a person could in their head, and stops at a threshold. */
export function scoringBot(scoring: Scoring): Bot<CantStop> {
  return {
    choose(decision) {
      const { legal } = decision;
      if (legal.length === 1) return legal[0]!;
      const state = stateOf(decision.view());
      if (state.phase === 'press') return shouldStop(state, scoring) ? STOP : ROLL;
      const scores = legal.map((move) => moveScore(state, move, scoring));
      // A tie goes to the later move, whose columns lie nearer the middle or higher.
      return legal[scores.lastIndexOf(Math.max(...scores))]!;
    },
  };
}

export function moveScore(state: State, move: Move, { moveWeights, runnerCost }: Scoring): number {
  const columns = move.type === 'take' ? move.columns : [];
  const newRunners = new Set(columns.filter((column) => state.runners[column] === 0)).size;
  const weight = columns.reduce((sum, column) => sum + weightOf(moveWeights, column), 0);
  return weight - newRunners * runnerCost;
}

function shouldStop(state: State, scoring: Scoring): boolean {
  if (stoppingWins(state)) return true;
  const canPlaceRunner = COLUMNS.some(
    (column) => state.runners[column] === 0 && isUsable(state, column),
  );
  return !canPlaceRunner && turnScore(state, scoring) >= scoring.threshold;
}

function turnScore(state: State, { progressWeights, modifiers }: Scoring): number {
  const columns = COLUMNS.filter((column) => state.runners[column]! > 0);
  let score = 0;
  for (const column of columns) {
    const steps = state.runners[column]! - state.banked[state.seat - 1]![column]!;
    score += (steps + 1) * weightOf(progressWeights, column);
  }
  if (columns.every((column) => column % 2 === 1)) score += modifiers.odd;
  if (columns.every((column) => column % 2 === 0)) score += modifiers.even;
  if (columns.every((column) => column >= 7)) score += modifiers.high;
  if (columns.every((column) => column <= 7)) score += modifiers.low;
  return score;
}
