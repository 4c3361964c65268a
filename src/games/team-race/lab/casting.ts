import type { Casting } from '../../../engine/game-lab.ts';
import { seatsOf, type Setup } from '../../../engine/game.ts';
import { pick } from '../../../engine/random.ts';
import { ORIGINAL } from '../edition/original.ts';
import { ROLES, type Edition } from '../edition/types.ts';
import { characterName } from '../phrases.ts';
import { teamRace } from '../rules.ts';
import { charactersFor, rolesFor } from '../seats.ts';
import { tunable } from '../tuning/tunable.ts';
import type { TeamRace } from '../types.ts';

export const editionOf = ({ edition = ORIGINAL }: Setup): Edition => edition as Edition;

/** No designer's character can have such an id. */
const blankId = (role: string): string => `_${role}`;

const BLANKS = Object.fromEntries(ROLES.map((role) => [blankId(role), { role, abilities: {} }]));

export const casting: Casting<TeamRace> = {
  characters(setup) {
    const edition = editionOf(setup);
    const roles = seatsOf(setup.players).flatMap((seat) => rolesFor(setup.options, seat));
    return ROLES.filter((role) => roles.includes(role)).flatMap((role) =>
      Object.keys(edition.characters)
        .filter((id) => edition.characters[id]!.role === role)
        .map((id) => ({
          id,
          name: characterName(edition, id),
          role: { id: role, name: { key: `roles.${role}.name` } },
        })),
    );
  },

  castOf: (race) => race.cast,

  draw(setup, random) {
    const race = teamRace.setup(setup);
    for (const seat of seatsOf(setup.players)) {
      race.cast = [...race.cast, pick(charactersFor(race, seat), random)];
    }
    return race.cast;
  },

  start(setup, cast) {
    const { characters, ...rest } = editionOf(setup);
    const race = teamRace.setup({
      ...setup,
      options: { ...setup.options, characters: 'random' },
      edition: { ...rest, characters: { ...characters, ...BLANKS } },
    });
    for (const { id, isBlank } of cast) {
      teamRace.resolve(race, isBlank ? blankId(characters[id]!.role) : id, []);
    }
    return race;
  },

  tunable,
};
