import type { GameLab, Named } from '../../engine/game-lab.ts';
import { seatsOf } from '../../engine/game.ts';
import { makeRecord, MAX_RECORD_TEXT } from '../../engine/record.ts';
import { sidesOf } from '../../engine/sides.ts';
import { loadLab } from '../../games/labs.ts';
import { seating } from '../simulate.ts';
import { beyondChance, FALSE_ALARMS } from '../stats/chance.ts';
import { chanceOfRate, meanOf, quantileOf, rateOf, shifted } from '../stats/estimate.ts';
import { balanceChange } from './balance.ts';
import { changesIn } from './changes.ts';
import { combinationsOf } from './combinations.ts';
import { ID, STAGES } from './ids.ts';
import type { Plan } from './plan.ts';
import { isHopeless } from './play.ts';
import type { Evidence, LabResult, Row, Tested } from './result-types.ts';
import { NO_SUMS, type LabTally } from './tally.ts';

/** A part "never acts" once it is plain that it acts in less than this share of its games. */
export const RAREST = 0.02;

/** Balance is a comparison's main question, so it gets this much of the false alarms to itself. */
const BALANCE_SHARE = 0.2;

type AllSums = LabTally['sums'];

/** What a tally says. It may hold any of the plan's games, or all. */
export async function resultOf(plan: Plan, tally: LabTally): Promise<LabResult> {
  const lab = await loadLab(plan.game);
  const { trials, ...planned } = plan;
  const { sums, games } = tally;
  const sides = sidesOf(lab.box.game, plan.setup).length;

  const fair = fairness(lab, plan, sums);
  const parts = ratesOf(lab.parts(plan.setup), sums, ID.part).map((part) => {
    return { ...part, chance: part.value > 0 ? 1 : (1 - RAREST) ** part.games, flagged: false };
  });
  const topics = lab.topics(plan.setup).map(({ id, question, rows }) => {
    return { id, question, rows: ratesOf(rows, sums, (row) => ID.topic(id, row)) };
  });
  const changes = changesIn(tally, { ...fair, parts, topics });
  const balance = balanceChange(lab, plan, tally);

  const { order, characters, pairs, matchups } = fair;
  const worths = characters.flatMap(({ worth }) => worth ?? []);
  const tests: Tested[] = [parts, order, characters, worths, pairs, matchups, changes].flat();
  const setAside = balance.length * FALSE_ALARMS * BALANCE_SHARE;
  const found = [beyondChance(balance, setAside), beyondChance(tests, FALSE_ALARMS - setAside)];
  for (const test of found.flat()) test.flagged = true;

  const idle = parts.filter(({ value }) => value === 0).map(({ id }) => ID.part(id));
  return {
    ...planned,
    games,
    planned: plan.games,
    ...(games < plan.games && { stopped: isHopeless(tally) ? 'stalls' : 'interrupted' }),
    blankGames: Math.floor((games * trials) / plan.games) * sides,
    evenShare: 1 / sides,
    comparisons: tests.length + balance.length,
    loops: rateOf(sums[ID.loops]),
    stalls: rateOf(sums[ID.stalls]),
    parts,
    ...fair,
    ...fun(lab, plan, tally),
    topics,
    changes: [...balance, ...changes],
    records: [ID.loops, ID.stalls, ...idle].flatMap((id) => evidence(lab, plan, tally, id)),
  };
}

/** Those that no game has counted are left out. */
function ratesOf<Item extends Named>(
  items: readonly Item[],
  sums: AllSums,
  idOf: (id: string) => string,
): (Item & Row)[] {
  return items.flatMap((item) => {
    const rate = rateOf(sums[idOf(item.id)]);
    return rate ? [{ ...item, ...rate }] : [];
  });
}

function fairness(
  lab: GameLab,
  { setup, bots }: Plan,
  sums: AllSums,
): Pick<LabResult, 'order' | 'lineUps' | 'characters' | 'pairs' | 'matchups'> {
  const sides = sidesOf(lab.box.game, setup);
  const even = 1 / sides.length;
  const test = (id: string): Tested => ({ chance: chanceOfRate(sums[id]!, even), flagged: false });

  const places = (sides.length > 1 ? seatsOf(sides.length) : []).map((place) => {
    return { id: String(place), name: { key: `lab.order.${place}` } };
  });
  const lineUps = sides.map((seats, side) => {
    const names = seats.map((seat) => bots[seat - 1]!).join(', ');
    return { id: String(side), name: { key: 'asGiven', values: { text: names } } };
  });
  const areAlike = new Set(lineUps.map(({ name }) => name.values.text)).size === 1;
  const cast = lab.casting?.characters(setup) ?? [];

  return {
    order: ratesOf(places, sums, (id) => ID.order(Number(id))).map((row) => {
      return { ...row, ...test(ID.order(Number(row.id))) };
    }),
    lineUps: areAlike ? [] : ratesOf(lineUps, sums, (id) => ID.bots(Number(id))),
    characters: ratesOf(cast, sums, ID.character).map(({ value, ...character }) => {
      const { id } = character;
      const onTrial = rateOf(sums[ID.worth(id)]);
      const worth = onTrial && {
        ...shifted(onTrial, -even),
        games: onTrial.games * sides.length,
        ...test(ID.worth(id)),
      };
      return { ...character, winRate: value, ...test(ID.character(id)), worth };
    }),
    pairs: combinationsOf(sums, cast, ID.pair, true),
    matchups: combinationsOf(sums, cast, ID.matchup, sides.length === 2),
  };
}

function fun(
  lab: GameLab,
  { setup }: Plan,
  { sums, games }: LabTally,
): Pick<
  LabResult,
  'length' | 'questions' | 'choices' | 'leadChanges' | 'comebacks' | 'leaders' | 'spots'
> {
  const counts = Object.entries(sums)
    .filter(([id]) => id.startsWith(ID.length('')))
    .map(([id, [count]]) => [Number(id.slice(ID.length('').length)), count] as const)
    .sort(([a], [b]) => a - b);
  const [median, ninetieth] = [quantileOf(counts, 0.5), quantileOf(counts, 0.9)];
  const hasRivals = sidesOf(lab.box.game, setup).length > 1;
  return {
    length: { mean: meanOf(sums[ID.turns]), median, ninetieth, counts },
    questions: meanOf(sums[ID.questions]),
    choices: meanOf(sums[ID.choices]),
    leadChanges: hasRivals ? meanOf(sums[ID.leadChanges]) : undefined,
    comebacks: hasRivals ? rateOf(sums[ID.comebacks]) : undefined,
    leaders: (hasRivals ? STAGES : []).flatMap((percent) => {
      const rate = rateOf(sums[ID.leader(percent)]);
      return rate ? [{ percent, ...rate }] : [];
    }),
    spots: lab.spots(setup).flatMap((spot) => {
      // A game with no landing there has no count of it, and is a try all the same.
      const [, hits, , squares] = sums[ID.spot(spot.id)] ?? NO_SUMS;
      const mean = meanOf([games, hits, games, squares, hits, games]);
      return mean ? [{ ...spot, ...mean }] : [];
    }),
  };
}

function evidence(lab: GameLab, plan: Plan, { examples }: LabTally, id: string): Evidence[] {
  if (!examples[id]) return [];
  const { index, moves, cause } = examples[id];
  const names = seating(lab.box.game, plan.setup, index).map((bot) =>
    plan.bots[bot]!.slice(0, MAX_RECORD_TEXT),
  );
  return [{ id, cause, record: makeRecord(plan.game, plan.setup, moves, names) }];
}
