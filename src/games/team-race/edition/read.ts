import { z } from 'zod';
import { EditionError } from '../../../engine/editions/edition-error.ts';
import {
  checked,
  editionName,
  formatOf,
  object,
  shortText,
  whole,
  yesOrNo,
} from '../../../engine/editions/fields.ts';
import { mapValues } from '../../../engine/editions/merge.ts';
import { oneOf } from '../../../engine/input-error.ts';
import { deckOf, isCard } from '../cards.ts';
import {
  CHARACTER_ID,
  LEAST_CORES,
  LIMITS,
  MAX_CARDS,
  MAX_CHARACTER_NAME,
  MAX_CHARACTERS,
} from './limits.ts';
import { NUMBER_SCHEMAS } from './numbers.ts';
import { ORIGINAL } from './original.ts';
import { EDITION_FORMAT, ROLES, type Edition } from './types.ts';

export const SQUARE = /^[1-9]\d*$/;

export const CHARACTER_FIELDS = {
  role: z.enum(ROLES, oneOf(ROLES)),
  name: shortText(MAX_CHARACTER_NAME),
  look: z.enum(Object.keys(ORIGINAL.characters), 'the id of an original character, such as core-2'),
};

const character = object({
  ...CHARACTER_FIELDS,
  abilities: object(mapValues(NUMBER_SCHEMAS, (numbers) => object(numbers).optional())),
}).partial({ name: true, look: true });

const characterId = z.string().refine((id) => CHARACTER_ID.test(id) && !isCard(id));

const schema = object({
  format: formatOf(EDITION_FORMAT),
  name: editionName.optional(),
  track: object({
    length: whole(LIMITS.length),
    width: whole(LIMITS.width),
    marks: z.record(z.string().regex(SQUARE), whole(LIMITS.marks), 'an object'),
    shifts: z.record(z.string().regex(SQUARE), whole(LIMITS.shift), 'an object'),
  }),
  deck: z.record(z.string().refine(isCard), whole(LIMITS.copies), 'an object'),
  startingHand: whole(LIMITS.startingHand),
  handLimit: whole(LIMITS.handLimit),
  actions: whole(LIMITS.actions),
  exactFinish: yesOrNo.optional(),
  shiftsResolve: yesOrNo.optional(),
  characters: z.record(characterId, character, 'an object'),
});

export function readEdition(given: unknown): Edition {
  const edition = checked(schema, given) as Edition;
  checkTrack(edition);
  checkCharacters(edition);
  if (deckOf(edition.deck).length > MAX_CARDS) {
    throw new EditionError(['deck'], `may have at most ${MAX_CARDS} cards`);
  }
  if (edition.startingHand > edition.handLimit) {
    const problem = `must be at most the hand limit, ${edition.handLimit}`;
    throw new EditionError(['startingHand'], problem);
  }
  return edition;
}

function checkTrack({ track }: Edition): void {
  for (const field of ['marks', 'shifts'] as const) {
    const stray = Object.keys(track[field]).find((at) => at === '1' || Number(at) >= track.length);
    if (stray) {
      const problem = `must be on a square from 2 to ${track.length - 1}`;
      throw new EditionError(['track', field, stray], problem);
    }
  }
}

function checkCharacters({ characters }: Edition): void {
  const roles = Object.values(characters).map(({ role }) => role);
  if (roles.length > MAX_CHARACTERS) {
    throw new EditionError(['characters'], `may be at most ${MAX_CHARACTERS}`);
  }
  if (roles.filter((role) => role === 'core').length < LEAST_CORES) {
    const problem = `need ${LEAST_CORES} with the role core, one for each team`;
    throw new EditionError(['characters'], problem);
  }
}
