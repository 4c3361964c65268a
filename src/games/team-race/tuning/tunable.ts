import { mapValues } from '../../../engine/editions/merge.ts';
import { seatsOf, type Setup } from '../../../engine/game.ts';
import type { Contender, Tunable } from '../../../engine/tuning.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Character, Edition, Numbers, Role } from '../edition/types.ts';
import { rolesFor } from '../seats.ts';
import type { TeamRaceOptions } from '../types.ts';
import { dialsOf, turned, type Dial } from './dials.ts';

/** A stretch of track runs forward, and what costs more gives more. */
const makesSense = (numbers: Partial<Numbers>): boolean =>
  (numbers.fromPercent ?? 0) < (numbers.toPercent ?? Infinity) &&
  (numbers.factor ?? 0) < (numbers.paidFactor ?? Infinity) &&
  (numbers.perCard ?? 0) < (numbers.perAdvance ?? Infinity);

/** The roles that this table deals. Those that can meet in one seat share a pool. */
function poolsAt({ players, options }: Setup<TeamRaceOptions>): Map<Role, string> {
  const pools = new Map<Role, string>();
  for (const seat of seatsOf(players)) {
    const roles = rolesFor(options, seat);
    const joined = roles.map((role) => pools.get(role));
    for (const [role, pool] of pools) if (joined.includes(pool)) pools.set(role, roles[0]!);
    for (const role of roles) pools.set(role, roles[0]!);
  }
  return pools;
}

const turnsOf = (
  character: Character,
  dials: readonly Dial[],
): Pick<Contender, 'knobs' | 'allows'> => ({
  knobs: dials.map(({ values, start, weight }) => ({
    lowest: -start,
    highest: values.length - 1 - start,
    weight,
  })),
  allows: (steps) =>
    Object.entries(turned(character, dials, steps).abilities).every(
      ([ability, numbers]) => numbers === character.abilities[ability] || makesSense(numbers),
    ),
});

export function tunable(setup: Setup<TeamRaceOptions>): Tunable {
  const edition = (setup.edition ?? ORIGINAL) as Edition;
  const { characters } = edition;
  const pools = poolsAt(setup);
  const ids = Object.keys(characters).filter((id) => pools.has(characters[id]!.role));
  const dials = mapValues(characters, (character) => dialsOf(character, edition));
  return {
    contenders: ids.map((id) => ({
      id,
      pool: pools.get(characters[id]!.role)!,
      ...turnsOf(characters[id]!, dials[id]!),
    })),
    editionWith: (steps): Edition => ({
      ...edition,
      characters: mapValues(characters, (character, id) =>
        turned(character, dials[id]!, steps[ids.indexOf(id)] ?? []),
      ),
    }),
  };
}
