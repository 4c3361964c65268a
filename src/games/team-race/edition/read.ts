import { z } from 'zod';
import { InputError, oneOf, quote } from '../../../engine/input-error.ts';
import { deckOf, isCard } from '../cards.ts';
import { MAX_SEATS, MAX_TEAMS, ROLE_ORDER } from '../seats.ts';
import { ORIGINAL } from './original.ts';
import { EDITION_FORMAT, ROLES, type Edition, type Numbers } from './types.ts';

const MAX_CHARACTERS = 100;
const MAX_CARDS = 500;
const MAX_NESTING = 16;

function whole(least: number, most: number): z.ZodInt {
  const rule = `a whole number from ${least} to ${most}`;
  return z.int(rule).min(least, rule).max(most, rule);
}

function list(item: z.ZodInt, least: number, most = least): z.ZodType<number[]> {
  const rule = `a list of ${least === most ? least : `${least} to ${most}`} numbers`;
  return z.array(item, rule).min(least, rule).max(most, rule);
}

const set = (item: z.ZodInt): z.ZodType<number[]> =>
  list(item, 1, 6).refine((all) => new Set(all).size === all.length, 'a list with no repeats');

const object = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, 'an object');

const face = whole(1, 6);
const distance = whole(-99, 99);
const few = whole(1, 9);
const percent = whole(0, 100);

const NUMBERS: Record<keyof Numbers, z.ZodType> = {
  faces: set(face),
  upFace: face,
  downFace: face,
  byFace: list(distance, 6),
  byMarks: list(few, 3),
  self: distance,
  other: distance,
  choices: set(distance),
  perAdvance: few,
  perCard: few,
  fewer: face,
  rows: few,
  factor: few,
  paidFactor: few,
  divisor: few,
  multiple: whole(2, 99),
  cards: few,
  marks: whole(1, 3),
  hand: few,
  forwardRolls: few,
  fromPercent: percent,
  toPercent: percent,
  belowPercent: percent,
  leadPercent: percent,
  backPercent: percent,
};

/** Each ability takes just the numbers that it has in the original. */
const abilities = Object.values(ORIGINAL.characters)
  .flatMap((character) => Object.entries(character.abilities))
  .map(([id, numbers]) => {
    const names = Object.keys(numbers) as (keyof Numbers)[];
    const shape = Object.fromEntries(names.map((name) => [name, NUMBERS[name]]));
    return [id, object(shape).optional()] as const;
  });

const characterId = z.string().refine((id) => /^[a-z][a-z\d-]{0,29}$/.test(id) && !isCard(id));

const schema = object({
  format: z.literal(EDITION_FORMAT, `${EDITION_FORMAT}, the newest that this Parlour reads`),
  track: object({
    length: whole(20, 400),
    width: whole(4, 20),
    marks: z.record(z.string().regex(/^[1-9]\d*$/), whole(1, 3), 'an object'),
    shifts: z.record(z.string().regex(/^[1-9]\d*$/), distance, 'an object'),
  }),
  deck: z.record(z.string().refine(isCard), whole(0, 99), 'an object'),
  startingHand: whole(0, 9),
  handLimit: few,
  actions: whole(0, 9),
  characters: z.record(
    characterId,
    object({
      role: z.enum(ROLES, oneOf(ROLES)),
      abilities: object(Object.fromEntries(abilities)),
    }),
    'an object',
  ),
});

const BAD_NAME = 'is not a name that is allowed there';

function refusal(path: readonly PropertyKey[], problem: string): InputError {
  const field = path.length > 0 ? `The edition's ${quote(path.join('.'))}` : 'The edition';
  return new InputError('bad-edition', `${field} ${problem}.`);
}

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `has an unknown field, ${quote(issue.keys[0])}`;
  if (issue.code === 'invalid_key') return BAD_NAME;
  if (issue.input === undefined) return 'is missing';
  return `must be ${issue.message}, not ${quote(issue.input)}`;
}

export function readEdition(given: unknown): Edition {
  checkNames(given, []);
  const result = schema.safeParse(given, { reportInput: true });
  if (!result.success) {
    const issue = result.error.issues[0]!;
    throw refusal(issue.path, describe(issue));
  }
  const edition = result.data as Edition;
  checkTrack(edition);
  checkCharacters(edition);
  if (deckOf(edition.deck).length > MAX_CARDS) {
    throw refusal(['deck'], `may have at most ${MAX_CARDS} cards`);
  }
  if (edition.startingHand > edition.handLimit) {
    throw refusal(['startingHand'], `must be at most the hand limit, ${edition.handLimit}`);
  }
  return edition;
}

/** The schema would drop this one name without a word. */
function checkNames(given: unknown, path: readonly string[]): void {
  if (typeof given !== 'object' || given === null) return;
  if (path.length >= MAX_NESTING)
    throw refusal(path.slice(0, 1), `is nested more than ${MAX_NESTING} deep`);
  for (const [name, value] of Object.entries(given)) {
    if (name === '__proto__') throw refusal([...path, name], BAD_NAME);
    checkNames(value, [...path, name]);
  }
}

function checkTrack({ track }: Edition): void {
  for (const field of ['marks', 'shifts'] as const) {
    const stray = Object.keys(track[field]).find((at) => at === '1' || Number(at) >= track.length);
    if (stray) {
      throw refusal(['track', field, stray], `must be on a square from 2 to ${track.length - 1}`);
    }
  }
}

function checkCharacters({ characters }: Edition): void {
  const roles = Object.values(characters).map(({ role }) => role);
  if (roles.length > MAX_CHARACTERS) {
    throw refusal(['characters'], `may be at most ${MAX_CHARACTERS}`);
  }
  for (const role of ROLE_ORDER) {
    if (roles.filter((other) => other === role).length < MAX_TEAMS) {
      throw refusal(
        ['characters'],
        `need ${MAX_TEAMS} with the role ${role}, to fill ${MAX_SEATS} seats`,
      );
    }
  }
}
