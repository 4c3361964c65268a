import type { Course, Term } from '../../../bots/course.ts';
import { fraction, pickByChance, sum } from '../../../bots/mixing.ts';
import { Net } from '../../../bots/net.ts';
import type { Setup } from '../../../engine/game.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { seededRandom } from '../../../engine/seeded-random.ts';
import { mean } from '../bots/search/weigh.ts';
import { OUTPUTS } from '../bots/value/contest.ts';
import { INPUTS } from '../bots/value/inputs.ts';
import { Valuer } from '../bots/value/valuer.ts';
import { teamRace } from '../rules.ts';
import type { TeamRaceOptions } from '../types.ts';
import { asNormal, byValue } from './policies.ts';
import { playRace, type Step } from './race.ts';
import { Teacher } from './teacher.ts';

const RACES = 6_000;
/** The share of them, at the start, that `normal` plays. The net plays itself in the rest. */
const WATCHED = 0.5;
const HIDDEN_UNITS = 24;
const REMEMBERED = 120_000;
const BATCH = 64;
const POSITIONS_A_BATCH = 48;
const FIRST_RATE = 0.002;
const LAST_RATE = 0.00003;
/** About how many steps ahead a target is taken. Far ones spread news fast, and near ones are less noisy. */
const FIRST_REACH = 8;
const LAST_REACH = 2;
/** Of the first layer's usual starting weights. What is left of them in the end is noise. */
const FAINTNESS = 0.3;
const REPORTS = 10;

const USUAL_TABLE = { players: 6, teams: 2 };
const USUAL_SHARE = 0.5;
const FUN_SHARE = 0.3;

const TABLES = teamRace.options.teams.flatMap((teams) =>
  teamRace
    .playerCounts({ teams, characters: 'random', fun: false })
    .map((players) => ({ players, teams })),
);

/** A large table comes up less often, since its race takes longer and gives more examples. */
const TABLE_CHANCES = TABLES.map(
  ({ players }) => 1 / players / sum(TABLES.map((table) => 1 / table.players)),
);

function anySetup(random: Random): Setup<TeamRaceOptions> {
  const { players, teams } =
    fraction(random) < USUAL_SHARE ? USUAL_TABLE : pickByChance(TABLES, TABLE_CHANCES, random);
  const fun = fraction(random) < FUN_SHARE;
  return { players, options: { teams, characters: 'random', fun }, rules: teamRace.rules };
}

function train({ seed, effort, report }: Term): Net {
  const random = seededRandom(seed);
  const net = Net.untrained([INPUTS, HIDDEN_UNITS, OUTPUTS], random);
  const { weights } = net.layers[0]!;
  weights.set(weights.map((weight) => FAINTNESS * weight));
  const teacher = new Teacher(net, random);
  const races = Math.ceil(RACES * effort);
  const memory: Step[] = [];
  let seen = 0;
  let errors: number[] = [];

  for (let race = 1; race <= races; race++) {
    const valuer = new Valuer(net, { hands: true, squares: true });
    const policy = race <= WATCHED * races ? asNormal : byValue;
    const steps = playRace(anySetup(random), { valuer, policy, random });
    const youth = (1 - race / races) ** 2;
    const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * youth;
    const reach = Math.round(LAST_REACH + (FIRST_REACH - LAST_REACH) * youth);
    for (const step of steps) {
      memory[seen++ % REMEMBERED] = step;
      if (seen % POSITIONS_A_BATCH !== 0) continue;
      const batch = Array.from({ length: BATCH }, () => pick(memory, random));
      errors.push(teacher.teach(batch, { rate, reach }));
    }
    if (race % Math.ceil(races / REPORTS) === 0) {
      const error = Math.sqrt(mean(errors));
      report(`${race} of ${races} races, ${seen} positions, error ${error.toFixed(4)}`);
      errors = [];
    }
  }
  return net;
}

export const courses: readonly Course[] = [{ name: 'value', train }];
