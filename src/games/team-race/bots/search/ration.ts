// An edition can allow so many moves and such long chains that a search would never end.
import type { Valuer } from '../value/valuer.ts';

/** What a search needs of a valuer. */
export interface Judge extends Pick<Valuer, 'contestIn'> {
  /** Told of the work that the rules do. */
  spend?(work: number): void;
}

/** Events played and racers rated, for one decision. The original edition has needed up to 200,000. */
const RATION = 300_000;

class RationSpent extends Error {}

/** What the search finds, or `undefined` if it needs more than the ration. */
export function withinRation<Found>(
  valuer: Judge,
  search: (rationed: Judge) => Found,
): Found | undefined {
  let left = RATION;
  const spend = (work: number): void => {
    left -= work;
    if (left < 0) throw new RationSpent();
  };
  try {
    return search({
      spend,
      contestIn(race) {
        spend(race.racers.length);
        return valuer.contestIn(race);
      },
    });
  } catch (error) {
    if (error instanceof RationSpent) return undefined;
    throw error;
  }
}
