// What chance did in one game, against what it was likely to do.
import type { Game, Seat } from '../engine/game.ts';
import type { Counting, LuckChart } from '../engine/luck.ts';
import { Match } from '../engine/match.ts';
import { normalise } from '../engine/names.ts';
import type { GameRecord } from '../engine/record.ts';
import { CountOdds } from './count-odds.ts';

/** Several times the longest real game. A file can be long enough to stall a page for minutes. */
export const MOST_CHARTED_ENTRIES = 5000;

export interface LuckBar {
  readonly seen: number;
  readonly expected: number;
  /** The middle 95% or more of what might have been seen. */
  readonly usual: readonly [number, number];
}

export interface Luck {
  readonly chart: LuckChart;
  /** How many outcomes it counts. */
  readonly draws: number;
  /** Whether any of them was one seat's. */
  readonly isPersonal: boolean;
  readonly bars: readonly LuckBar[];
  readonly total: LuckBar;
}

/** Each different outcome of a bag, with its probability. */
type Chances = readonly (readonly [outcome: unknown, probability: number])[];

class Tally {
  private seen = 0;
  private readonly odds = new CountOdds();

  /** `possible` pairs each amount that the draw could add with its probability. */
  add(seen: number, possible: readonly (readonly [number, number])[]): void {
    this.seen += seen;
    this.odds.add(possible);
  }

  bar(): LuckBar {
    return { seen: this.seen, expected: this.odds.mean, usual: this.odds.usualRange() };
  }
}

/** One seat's luck, or with `null` everyone's. A past that the game was given is left out. */
export function luckIn(
  game: Game,
  charts: readonly LuckChart[],
  record: GameRecord,
  seat: Seat | null,
): Luck[] {
  const counts = charts.map((chart) => ({
    chart,
    draws: 0,
    isPersonal: false,
    bars: chart.bars.map(() => new Tally()),
    total: new Tally(),
  }));
  const chancesIn = chanceFinder(game);
  const match = Match.start(game, record);

  for (const [index, entry] of record.moves.slice(0, MOST_CHARTED_ENTRIES).entries()) {
    const next = match.next();
    if (next.type === 'chance' && index >= (record.proof?.from ?? 0)) {
      const outcome = game.outcomes.parse(normalise(entry));
      for (const count of counts) {
        const counting = count.chart.count(match.state);
        count.isPersonal ||= Boolean(counting?.seat);
        if (!counting || (seat && counting.seat && counting.seat !== seat)) continue;
        count.draws++;
        addDraw(count, counting, outcome, chancesIn(next.bag));
      }
    }
    match.play(entry);
  }
  return counts.map(({ bars, total, ...count }) => ({
    ...count,
    bars: bars.map((tally) => tally.bar()),
    total: total.bar(),
  }));
}

function addDraw(
  { bars, total }: { bars: readonly Tally[]; total: Tally },
  counting: Counting<unknown>,
  outcome: unknown,
  chances: Chances,
): void {
  const seen = counting.barsFor(outcome);
  const possible = chances.map(([other, chance]) => [counting.barsFor(other), chance] as const);
  const addTo = (tally: Tally, amount: (added: readonly number[]) => number): void =>
    tally.add(
      amount(seen),
      possible.map(([added, chance]) => [amount(added), chance]),
    );
  bars.forEach((tally, bar) => addTo(tally, (added) => added.filter((at) => at === bar).length));
  addTo(total, (added) => added.length);
}

/** A bag of dice is large and comes again and again, so its chances are kept. */
function chanceFinder(game: Game): (bag: readonly unknown[]) => Chances {
  const known = new Map<readonly unknown[], Chances>();
  return (bag) => {
    if (known.has(bag)) return known.get(bag)!;
    const byText = new Map<string, [unknown, number]>();
    for (const outcome of bag) {
      const text = game.outcomes.format(outcome);
      byText.set(text, [outcome, (byText.get(text)?.[1] ?? 0) + 1 / bag.length]);
    }
    const chances = [...byText.values()];
    if (Object.isFrozen(bag)) known.set(bag, chances);
    return chances;
  };
}
