import type { Course, Term } from '../../../bots/course.ts';
import { Learner } from '../../../bots/learner.ts';
import { sum } from '../../../bots/mixing.ts';
import { Net } from '../../../bots/net.ts';
import { pick } from '../../../engine/random.ts';
import { seededRandom } from '../../../engine/seeded-random.ts';
import { INPUTS } from '../bots/expert/features.ts';
import { blamesFor, OUTPUTS, rate, shareOut } from '../bots/expert/strength.ts';
import { gangstersDilemma as rules } from '../rules.ts';
import { examplesFrom, playGame, type Example } from './self-play.ts';

const SIZES = [INPUTS, 24, 16, OUTPUTS];
const GAMES = 8000;
const REPORTS = 10;

/** After each game the net takes `STEPS` steps, each over `BATCH` examples. */
const STEPS = 4;
const BATCH = 32;
const DECAY = 0.02;
/** Older examples come from a weaker net, so only this share of them is kept. */
const MEMORY = 0.35;

/** Each goes from its first value to its last, quickly at first. */
const RATE = [0.004, 0.0001] as const;
const HINDSIGHT = [0.9, 0.4] as const;

/** The usual table comes twice. */
const TABLES = [
  ...[3, 4, 4, 5, 6, 7].map((players) => ({ players, options: { compact: false } })),
  ...[3, 4, 5].map((players) => ({ players, options: { compact: true } })),
];

/** Returns the squared error of the net's chances. */
function study(net: Net, learner: Learner, { portraits, outlook, chances }: Example): number {
  const ratings = portraits.map((portrait) => rate(net, portrait));
  const errors = shareOut(ratings, outlook).map((chance, at) => chance - chances[at]!);
  const blames = blamesFor(portraits, outlook, errors);
  portraits.forEach(({ features }, at) => learner.learn(features, () => blames[at]!));
  return sum(errors.map((error) => error ** 2));
}

function train({ seed, effort, report }: Term): Net {
  const random = seededRandom(seed);
  const net = Net.untrained(SIZES, random);
  const learner = new Learner(net);
  const games = Math.ceil(GAMES * effort);
  const memory: Example[][] = [];
  let errors: number[] = [];
  for (let game = 1; game <= games; game++) {
    const byNow = ([first, last]: readonly [number, number]): number =>
      last + (first - last) * (1 - game / games) ** 2;
    const setup = { ...TABLES[game % TABLES.length]!, rules: rules.rules };
    memory.push(examplesFrom(playGame(net, setup, random), byNow(HINDSIGHT)));
    if (memory.length > Math.ceil(MEMORY * game)) memory.shift();
    for (let step = 0; step < STEPS; step++) {
      for (let at = 0; at < BATCH; at++) {
        errors.push(study(net, learner, pick(pick(memory, random), random)));
      }
      learner.step(byNow(RATE), DECAY);
    }
    if (game % Math.ceil(games / REPORTS) !== 0) continue;
    report(`${game} of ${games} games, squared error ${(sum(errors) / errors.length).toFixed(4)}`);
    errors = [];
  }
  return net;
}

export const courses: readonly Course[] = [{ name: 'strength', train }];
