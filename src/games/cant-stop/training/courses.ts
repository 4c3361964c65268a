// Each net starts from nothing. Round after round it plays itself, and learns the solver's worth
// of every turn's start.
import type { Course, Term } from '../../../bots/course.ts';
import { Net } from '../../../bots/net.ts';
import type { Setup } from '../../../engine/game.ts';
import { pick } from '../../../engine/random.ts';
import { seededRandom } from '../../../engine/seeded-random.ts';
import { TurnSolver } from '../bots/solver/turn-solver.ts';
import { inputsFor } from '../bots/value/features.ts';
import { netNameFor } from '../bots/value/nets.ts';
import { cantStop } from '../rules.ts';
import type { Options } from '../types.ts';
import { Pupil, type Lesson } from './pupil.ts';
import { playGame } from './self-play.ts';

const UNITS = 32;
const ROUNDS = 24;

/** How many turns each net solves. The usual games get the most. */
const TURNS: Readonly<Record<string, number>> = {
  'seats-2-columns-3': 80_000,
  'seats-1-columns-3': 24_000,
};
const FEWER_TURNS = 14_000;

/** Most games are standard ones. */
const VARIANTS = [...Array<'standard'>(6).fill('standard'), 'jump', 'forced'] as const;

/** The share of moves made at random, at first and in the end. */
const WHIMS = { first: 0.5, last: 0.05 };

/** The oldest lessons came from a much weaker net. This share of them is left out. */
const OUTDATED = 0.3;

function train(players: number, options: Options, { seed, effort, report }: Term): Net {
  const random = seededRandom(seed);
  const net = Net.untrained([inputsFor(players), UNITS, players], random);
  const pupil = new Pupil(net, random);
  const turns = effort * (TURNS[netNameFor(players, options)] ?? FEWER_TURNS);
  const lessons: Lesson[] = [];

  for (let round = 1; round <= ROUNDS; round++) {
    // Early rounds are short, as their lessons are soon out of date.
    const goal = turns * (round / ROUNDS) ** 2;
    const known = lessons.length;
    if (known >= goal) continue;
    const solver = new TurnSolver(net);
    const whims = Math.max(WHIMS.last, WHIMS.first * 0.7 ** (round - 1));
    while (lessons.length < goal) {
      const variant = pick(VARIANTS, random);
      const setup: Setup<Options> = {
        players,
        options: { ...options, variant },
        rules: cantStop.rules,
      };
      lessons.push(...playGame({ net, solver, setup, whims, random }));
    }

    const error = pupil.errorOn(lessons.slice(known));
    report(`round ${round} of ${ROUNDS}, ${lessons.length} turns, error ${error.toFixed(4)}`);
    const recent = lessons.slice(Math.min(known, Math.floor(lessons.length * OUTDATED)));
    pupil.study(recent, lessons.length - known, round / ROUNDS);
  }
  return net;
}

export const courses: readonly Course[] = cantStop.options.columnsToWin.flatMap((columnsToWin) => {
  const options: Options = { columnsToWin, variant: 'standard' };
  return cantStop.playerCounts(options).map((players) => ({
    name: netNameFor(players, options),
    train: (term) => train(players, options, term),
  }));
});
