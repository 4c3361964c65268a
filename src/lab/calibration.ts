// Are positions that the coach rates at 70% won 70% of the time?
import type { Coach } from '../engine/coach.ts';
import type { Game, Setup } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';
import { sidesOf } from '../engine/sides.ts';
import { Z_95 } from './statistics.ts';

/** Chances are counted in these parts, as whole numbers add up to the same in any order. */
const PARTS = 1000;

/** Sums over the positions whose rating falls in one tenth. */
export interface Tenth {
  positions: number;
  /** In `PARTS`. */
  rated: number;
  won: number;
  /** A game's positions share their outcome, so errors are squared game by game. In `PARTS`². */
  squaredErrors: number;
}

export const emptyTenths = (): Tenth[] =>
  Array.from({ length: 10 }, () => ({ positions: 0, rated: 0, won: 0, squaredErrors: 0 }));

export function addTenths(total: readonly Tenth[], part: readonly Tenth[]): void {
  part.forEach((tenth, at) => {
    for (const key of Object.keys(tenth) as (keyof Tenth)[]) total[at]![key] += tenth[key];
  });
}

/** Rates one moment of each turn of a finished game, drawn at random, for every side. */
export function rateGame(
  { game, setup }: { game: Game; setup: Setup },
  coach: Coach,
  entries: readonly string[],
  random: Random,
): Tenth[] {
  const match = Match.start(game, setup);
  const turns: { moments: number; view: unknown }[] = [];
  for (const entry of entries) {
    const turn = (turns[game.turns(match.state)] ??= { moments: 0, view: undefined });
    if (random(++turn.moments) === 0) turn.view = match.view(null);
    match.play(entry);
  }

  const { winners } = match.result();
  const tenths = emptyTenths();
  for (const { view } of turns.slice(1).filter(Boolean)) {
    const chances = coach.chances(view, random);
    for (const [seat] of sidesOf(game, setup)) {
      const chance = chances[seat! - 1]!;
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))]!;
      tenth.positions++;
      tenth.rated += Math.round(chance * PARTS);
      tenth.won += Number(winners.includes(seat!));
    }
  }
  for (const tenth of tenths) tenth.squaredErrors = (tenth.won * PARTS - tenth.rated) ** 2;
  return tenths;
}

export interface Calibration {
  /** Where the tenth begins: 0, 0.1, … */
  readonly from: number;
  readonly positions: number;
  /** The mean rating. */
  readonly rated: number;
  readonly won: number;
  /** The 95% interval of `won`. */
  readonly interval: [number, number];
}

/** Tenths with no positions are left out. */
export const calibrationOf = (tenths: readonly Tenth[]): Calibration[] =>
  tenths.flatMap(({ positions, rated, won: wins, squaredErrors }, at) => {
    if (positions === 0) return [];
    const won = wins / positions;
    const margin = (Z_95 * Math.sqrt(squaredErrors)) / PARTS / positions;
    const interval: [number, number] = [Math.max(0, won - margin), Math.min(1, won + margin)];
    return { from: at / 10, positions, rated: rated / PARTS / positions, won, interval };
  });
