// Nearly all of a turn's positions have every runner out. Each set of three columns is tabled in
// one sweep from the top down, so that whatever a roll leads to is already known.
import type { Column } from '../../types.ts';
import type { StopValues } from '../value/stop-values.ts';
import { rowOf } from './position.ts';
import { byRunners, rollCasesFor } from './roll-cases.ts';
import type { Ropes } from './ropes.ts';

export interface Turn {
  readonly ropes: Ropes;
  readonly stopValues: StopValues;
  /** The worth of losing the turn. No position is worth less. */
  readonly bust: number;
  /** By slot: the worth of the best play. */
  readonly worths: Float64Array;
}

/**
 * What a roll can offer runners a, b and c, in the order of the sum below. All pairings of a roll
 * have the same total, so no other offers can come together.
 */
const CASES = [
  ...['', 'a', 'b', 'c', 'a b', 'a c', 'b c', 'a b c'],
  ...[
    'aa',
    'aa b',
    'aa c',
    'aa b c',
    'a bb',
    'bb',
    'bb c',
    'a bb c',
    'a cc',
    'b cc',
    'cc',
    'a b cc',
  ],
  ...['ab', 'ab c', 'ac', 'ac b', 'bc', 'a bc', 'ac bb'],
];

const chancesFor = byRunners((runners) => {
  const { offers, cases } = rollCasesFor(runners);
  const names = offers.map((offer) =>
    offer.map((column) => 'abc'[runners.indexOf(column)]).join(''),
  );
  const chances = new Float64Array(CASES.length);
  for (const { chance, offers: places } of cases) {
    const offered = places.map((place) => names[place]).sort();
    chances[CASES.indexOf(offered.join(' '))] = chance;
  }
  return chances;
});

// `Math.max` is slower, as it looks out for NaN and −0.
const max = (x: number, y: number): number => (x > y ? x : y);

export function tableThreeRunners(turn: Turn, runners: readonly Column[]): void {
  const { ropes, stopValues, bust, worths } = turn;
  const p = chancesFor(runners);
  const [lowFoot, middleFoot, highFoot] = runners.map((column) => ropes.feet[column]!);
  const [lowTop, middleTop, highTop] = runners.map((column) => ropes.tops[column]!);

  for (let high = highTop!; high >= highFoot!; high--) {
    const higher = ropes.above(high);
    for (let middle = middleTop!; middle >= middleFoot!; middle--) {
      const row = rowOf(middle, high);
      const rowB = rowOf(ropes.above(middle), high);
      const rowBB = rowOf(ropes.above(ropes.above(middle)), high);
      const rowC = rowOf(middle, higher);
      const rowCC = rowOf(middle, ropes.above(higher));
      const rowBC = rowOf(ropes.above(middle), higher);

      for (let low = lowTop!, up = low, upTwo = low; low >= lowFoot!; upTwo = up, up = low--) {
        // An offer that moves no runner leads back here, and is as good as a bust.
        worths[row + low] = bust;
        const a = worths[row + up]!;
        const b = worths[rowB + low]!;
        const c = worths[rowC + low]!;
        const aa = worths[row + upTwo]!;
        const bb = worths[rowBB + low]!;
        const cc = worths[rowCC + low]!;
        const ab = worths[rowB + up]!;
        const ac = worths[rowC + up]!;
        const bc = worths[rowBC + low]!;
        const aOrB = max(a, b);
        const aOrC = max(a, c);
        const bOrC = max(b, c);

        // prettier-ignore
        const roll =
          p[0]! * bust + p[1]! * a + p[2]! * b + p[3]! * c +
          p[4]! * aOrB + p[5]! * aOrC + p[6]! * bOrC + p[7]! * max(a, bOrC) +
          p[8]! * aa + p[9]! * max(aa, b) + p[10]! * max(aa, c) + p[11]! * max(aa, bOrC) +
          p[12]! * max(bb, a) + p[13]! * bb + p[14]! * max(bb, c) + p[15]! * max(bb, aOrC) +
          p[16]! * max(cc, a) + p[17]! * max(cc, b) + p[18]! * cc + p[19]! * max(cc, aOrB) +
          p[20]! * ab + p[21]! * max(ab, c) + p[22]! * ac + p[23]! * max(ac, b) +
          p[24]! * bc + p[25]! * max(bc, a) + p[26]! * max(ac, bb);
        const mayStop = ropes.mayStop(low, middle, high);
        worths[row + low] = mayStop ? max(roll, stopValues.at(low, middle, high)) : roll;
      }
    }
  }
}
