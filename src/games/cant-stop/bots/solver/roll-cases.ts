// Once the runners' columns are known, the 1,296 rolls fall into a few cases that offer the same.
import { pairingsOf, ROLLS } from '../../dice.ts';
import type { Column, Dice } from '../../types.ts';

/** Two columns to climb, in which 0 is none. One that is claimed or topped gives no step. */
type Offer = readonly [Column, Column];

interface RollCases {
  readonly offers: readonly Offer[];
  /** `offers` are places in the list above. */
  readonly cases: readonly { readonly chance: number; readonly offers: readonly number[] }[];
}

const COUNTS = new Map<string, { dice: Dice; count: number }>();
for (const dice of ROLLS) {
  COUNTS.set(dice.join(), { dice, count: (COUNTS.get(dice.join())?.count ?? 0) + 1 });
}

/** Makes a function of the runners' columns, with 0 for a free one, work each set out only once. */
export function byRunners<Result>(
  workOut: (runners: readonly Column[]) => Result,
): (runners: readonly Column[]) => Result {
  const known = new Map<number, Result>();
  return (runners) => {
    const key = (1 << runners[0]!) | (1 << runners[1]!) | (1 << runners[2]!);
    return known.get(key) ?? known.set(key, workOut(runners)).get(key)!;
  };
}

function offersOf(dice: Dice, runners: readonly Column[]): Offer[] {
  const free = runners.filter((column) => column === 0).length;
  return pairingsOf(dice).flatMap(([[a, b], [c, d]]): Offer[] => {
    const sums = [a + b, c + d] as const;
    const newColumns = new Set(sums.filter((column) => !runners.includes(column)));
    if (newColumns.size <= free) return [sums];
    return sums.filter((column) => free > 0 || runners.includes(column)).map((only) => [only, 0]);
  });
}

export const rollCasesFor = byRunners((runners): RollCases => {
  const offers: Offer[] = [];
  const placeOf = (offer: Offer): number => {
    const place = offers.findIndex(([first, second]) => first === offer[0] && second === offer[1]);
    return place < 0 ? offers.push(offer) - 1 : place;
  };

  const cases = new Map<string, RollCases['cases'][number]>();
  for (const { dice, count } of COUNTS.values()) {
    const places = [...new Set(offersOf(dice, runners).map(placeOf))].sort((a, b) => a - b);
    const chance = (cases.get(places.join())?.chance ?? 0) + count / ROLLS.length;
    cases.set(places.join(), { chance, offers: places });
  }
  return { offers, cases: [...cases.values()] };
});
