import type { Coach } from '../../../engine/coach.ts';
import { playsTheSame } from '../../../engine/editions/same.ts';
import type { Setup } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { TurnSolver } from '../bots/solver/turn-solver.ts';
import { withWorth, worthsAfter } from '../bots/value/chances.ts';
import { loadNet } from '../bots/value/nets.ts';
import { ORIGINAL } from '../edition/original.ts';
import { ROLL } from '../moves.ts';
import { cantStop } from '../rules.ts';
import { stop } from '../turn.ts';
import type { CantStop, Move, Options, State } from '../types.ts';
import { stateOf } from '../view.ts';
import { reasonToClimb } from './climb-reasons.ts';
import { reasonToRoll, reasonToStop } from './press-reasons.ts';
import { chanceAgainstPar } from './solitaire.ts';

function nameOf(move: Move): Phrase {
  if (move.type !== 'take') return { key: move.type };
  const [first, second] = move.columns as [number, number?];
  if (first === second) return { key: 'coach.climbTwice', values: { first } };
  return second
    ? { key: 'pairing.climbBoth', values: { first, second } }
    : { key: 'pairing.climb', values: { first } };
}

function caveatFor({ players, edition = ORIGINAL }: Setup): Phrase | undefined {
  const alone = players === 1 ? { key: 'coach.alone' } : undefined;
  if (playsTheSame(edition, ORIGINAL)) return alone;
  const untrained = { key: 'coach.untrained' };
  return alone ? { key: 'coach.bothCaveats', values: { alone, untrained } } : untrained;
}

export async function loadCoach(setup: Setup<Options>): Promise<Coach<CantStop>> {
  const { players, options } = setup;
  const net = await loadNet(players, options);
  const solver = new TurnSolver(net);
  const atStart = worthsAfter(net, cantStop.setup(setup), 1)[0]!;

  const asChance = (state: State, worth: number): number =>
    players === 1 ? chanceAgainstPar(atStart, state.turn, worth) : worth;

  const chancesOfEach = (state: State, moves: readonly Move[]): number[] =>
    solver.worthOfEach(state, moves).map((worth) => asChance(state, worth));

  return {
    caveat: caveatFor(setup),
    name: (_view, _seat, move) => nameOf(move),

    chances(view) {
      const state = stateOf(view);
      if (state.phase === 'over') return [asChance(state, 1)];
      const moves = state.phase === 'rolling' ? [ROLL] : cantStop.legal(state, state.seat);
      const chance = Math.max(...chancesOfEach(state, moves));
      // The others share the rest as they would if the turn ended here, unless that is a win.
      const stopped = cantStop.clone(state);
      stop(stopped, []);
      const worths = worthsAfter(net, stopped.phase === 'over' ? state : stopped, state.seat);
      return withWorth(worths, state.seat, chance);
    },

    appraise: (decision) => ({ chances: chancesOfEach(stateOf(decision.view()), decision.legal) }),

    reason(decision, { move, chances }, names) {
      const { legal } = decision;
      const state = stateOf(decision.view());
      if (move.type === 'stop') return reasonToStop(state);
      const others = chances.with(legal.indexOf(move), -1);
      const next = others.indexOf(Math.max(...others));
      const lead = Math.max(...chances) - chances[next]!;
      if (move.type === 'take') return reasonToClimb(state, move, legal[next]!, lead);
      return reasonToRoll(state, names);
    },
  };
}
