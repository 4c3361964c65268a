import {
  addTenths,
  calibrationOf,
  emptyTenths,
  type Calibration,
  type Tenth,
} from './calibration.ts';
import { meanInterval, rateInterval } from './statistics.ts';

/** Whole numbers only, so that tallies add up to the same in any order. */
export interface Tally {
  games: number;
  decisions: number;
  turns: number;
  /** The sum of each game's turns squared, for the mean's interval. */
  squaredTurns: number;
  /** One for each bot, in the order given. */
  readonly wins: number[];
  readonly counts: Record<string, number>;
  /** Only if a coach has rated the games' positions. */
  tenths?: Tenth[];
}

export const emptyTally = (bots: number): Tally => ({
  games: 0,
  decisions: 0,
  turns: 0,
  squaredTurns: 0,
  wins: Array<number>(bots).fill(0),
  counts: {},
});

export function addTally(total: Tally, part: Tally): Tally {
  total.games += part.games;
  total.decisions += part.decisions;
  total.turns += part.turns;
  total.squaredTurns += part.squaredTurns;
  if (part.tenths) addTenths((total.tenths ??= emptyTenths()), part.tenths);
  part.wins.forEach((wins, bot) => (total.wins[bot]! += wins));
  for (const [id, count] of Object.entries(part.counts)) {
    total.counts[id] = (total.counts[id] ?? 0) + count;
  }
  return total;
}

export interface Summary {
  games: number;
  moves: number;
  meanTurns: number;
  turnsInterval: [number, number];
  bots: { name: string; wins: number; winRate: number; interval: [number, number] }[];
  counts: Record<string, number>;
  calibration?: Calibration[];
}

export function summarise(tally: Tally, names: readonly string[]): Summary {
  const { games } = tally;
  return {
    games,
    moves: tally.decisions,
    meanTurns: tally.turns / games,
    turnsInterval: meanInterval(tally.turns, tally.squaredTurns, games),
    bots: tally.wins.map((wins, bot) => ({
      name: names[bot]!,
      wins,
      winRate: wins / games,
      interval: rateInterval(wins, games),
    })),
    counts: Object.fromEntries(Object.entries(tally.counts).sort(([a], [b]) => (a < b ? -1 : 1))),
    ...(tally.tenths && { calibration: calibrationOf(tally.tenths) }),
  };
}
