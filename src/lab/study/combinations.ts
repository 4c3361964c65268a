import type { LabCharacter } from '../../engine/game-lab.ts';
import { chanceOfRate, rateOf } from '../stats/estimate.ts';
import { expectedRates } from '../stats/strengths.ts';
import type { Combination } from './result-types.ts';
import type { LabTally } from './tally.ts';

/**
 * Each two characters' results together, held against their own strengths. Those are fitted for
 * each two roles apart, since whom a character can meet depends on its role.
 */
export function combinationsOf(
  sums: LabTally['sums'],
  characters: readonly LabCharacter[],
  idOf: (first: string, second: string) => string,
  /** Whether the second character's result says nothing more than the first's. */
  isMirrored: boolean,
): Combination[] {
  const roles = [...new Set(characters.map(({ role }) => role.id))];
  const ids = characters.map(({ id }) => id);
  const having = (wanted: string): string[] =>
    characters.filter(({ role }) => role.id === wanted).map(({ id }) => id);

  function between(rows: readonly string[], columns: readonly string[]): Combination[] {
    const cells = rows.flatMap((row) =>
      columns.flatMap((column) => {
        const found = sums[idOf(row, column)];
        return found ? [{ row, column, found, wins: found[1], games: found[2] }] : [];
      }),
    );
    const rates = expectedRates(cells);
    return cells.map(({ row, column, found }, at) => ({
      ids: [row, column],
      ...rateOf(found)!,
      expected: rates[at]!,
      chance: chanceOfRate(found, rates[at]!),
      flagged: false,
    }));
  }

  return roles
    .flatMap((first) => roles.flatMap((second) => between(having(first), having(second))))
    .filter(({ ids: [a, b] }) => !isMirrored || ids.indexOf(a) < ids.indexOf(b));
}
