// One game of the net against itself, turned into examples to learn from.
import { fraction, pickByChance, sum } from '../../../bots/mixing.ts';
import type { Net } from '../../../bots/net.ts';
import type { Seat, Setup } from '../../../engine/game.ts';
import { pick, shuffled, type Random } from '../../../engine/random.ts';
import { bestOf, sharesOf } from '../bots/scores.ts';
import { Forecast, type Question } from '../bots/expert/forecast.ts';
import { openChances, openPayoffs } from '../bots/expert/open-play.ts';
import { chancesIn, mixOf, solve } from '../bots/expert/solve.ts';
import { isSecretStep } from '../round.ts';
import { gangstersDilemma as rules } from '../rules.ts';
import type { Move, Options, Outcome, State } from '../types.ts';

const TRIALS = 40;
const SAMPLES = 200;
const DRAWS = 6;
/** How often an open move is random, so that the net also sees what it would not choose. */
const EXPLORATION = 0.1;
/** How often the net may keep its loot. Always free to, it hoards, and learns only of hoarders. */
const FREEDOM = 0.4;

export interface Example extends Question {
  /** By seat. */
  readonly chances: readonly number[];
}

/** A position that the net has judged: the start of a round, or the moment before a draw. */
interface Moment {
  readonly question: Question | undefined;
  readonly guessed: readonly number[];
  /** What looking one step ahead made of it. */
  readonly foreseen: readonly number[];
}

const momentOf = (forecast: Forecast, foreseen: readonly number[]): Moment => ({
  question: forecast.question(),
  guessed: forecast.play(),
  foreseen,
});

function beforeDraw(net: Net, state: State, bag: readonly Outcome[], random: Random): Moment {
  const draws = shuffled(bag, random).slice(0, DRAWS);
  const chances = draws.map((outcome) => {
    const after = rules.clone(state);
    rules.resolve(after, outcome, []);
    return openChances(net, after);
  });
  const mean = state.players.map((_, at) => sum(chances.map((one) => one[at]!)) / draws.length);
  return momentOf(new Forecast(net, state), mean);
}

function openMove(net: Net, state: State, seat: Seat, random: Random): Move {
  const legal = rules.legal(state, seat);
  if (fraction(random) < EXPLORATION) return pick(legal, random);
  const mustDeliver = state.phase === 'deliver' && fraction(random) >= FREEDOM;
  const moves = mustDeliver ? legal.filter(({ type }) => type !== 'pass') : legal;
  return bestOf(moves, openPayoffs(net, state, seat, moves));
}

export function playGame(net: Net, setup: Setup<Options>, random: Random): Moment[] {
  const state = rules.setup(setup);
  const moments: Moment[] = [];
  for (let next = rules.next(state); next.type !== 'over'; next = rules.next(state)) {
    if (next.type === 'chance') {
      if (state.phase === 'deliver') moments.push(beforeDraw(net, state, next.bag, random));
      rules.resolve(state, pick(next.bag, random), []);
    } else if (isSecretStep(state)) {
      const solution = solve(net, state, TRIALS);
      if (state.phase === 'plan') {
        moments.push(momentOf(new Forecast(net, state, true), chancesIn(solution, SAMPLES)));
      }
      const moves = next.seats.map((seat) =>
        pickByChance(rules.legal(state, seat), mixOf(solution, seat), random),
      );
      next.seats.forEach((seat, at) => rules.act(state, seat, moves[at]!, []));
    } else {
      const seat = next.seats[0]!;
      rules.act(state, seat, openMove(net, state, seat, random), []);
    }
  }
  return moments;
}

/**
 * A moment's target is what was foreseen, plus `hindsight` times the net's error at the next one:
 * TD(λ) with the luck of cards and patrols left out, so that far fewer games are needed.
 */
export function examplesFrom(moments: readonly Moment[], hindsight: number): Example[] {
  let errors: readonly number[] = [];
  return moments.toReversed().flatMap(({ question, guessed, foreseen }) => {
    // No net can reach a target below 0, and one that tries to runs away.
    const chances = sharesOf(
      foreseen.map((chance, at) => Math.max(0, chance + hindsight * (errors[at] ?? 0))),
    );
    errors = chances.map((chance, at) => chance - guessed[at]!);
    return question ? [{ ...question, chances }] : [];
  });
}
