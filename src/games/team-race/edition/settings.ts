// What a designer's file may say.
import { z } from 'zod';
import { anyOf, byId, whole, yesOrNo } from '../../../engine/editions/fields.ts';
import { mapValues } from '../../../engine/editions/merge.ts';
import { CARD_PATTERN } from '../cards.ts';
import { CHARACTER_ID, LIMITS } from './limits.ts';
import { NUMBER_SCHEMAS } from './numbers.ts';
import { ORIGINAL } from './original.ts';
import { CHARACTER_FIELDS, SQUARE } from './read.ts';

const track = anyOf({
  length: whole(LIMITS.length).describe(
    'How many squares. Shortening the track drops the marks and shifts past its end.',
  ),
  width: whole(LIMITS.width).describe('How many squares make a row.'),
  clear: yesOrNo.describe('With true, the track has only the marks and shifts in this file.'),
  marks: byId([], SQUARE, whole([0, LIMITS.marks[1]])).describe(
    'Question marks by square, as in "14: 2". Write 0 to take them off a square.',
  ),
  shifts: byId([], SQUARE, whole(LIMITS.shift)).describe(
    'Shifts by square, as in "14: -3". Write 0 to take one off.',
  ),
});

const ability = (numbers: z.ZodRawShape): z.ZodType =>
  z.union([anyOf(numbers), yesOrNo], 'its numbers, true or false');

const abilityId = z.enum(Object.keys(NUMBER_SCHEMAS), 'the id of an ability, such as core-2a');

const character = anyOf({
  in: yesOrNo.describe('With false, this character is left out.'),
  name: CHARACTER_FIELDS.name,
  role: CHARACTER_FIELDS.role.describe('core, support, control or fun.'),
  look: CHARACTER_FIELDS.look.describe('The original character whose mascot it borrows.'),
  abilities: z
    .union(
      [anyOf(mapValues(NUMBER_SCHEMAS, ability)), z.array(abilityId)],
      'abilities by id, or a list of their ids',
    )
    .describe(
      'Add any ability by its id, with true or the numbers that differ; false takes one away. ' +
        'A list, such as [core-2a, core-5a], replaces them all. A percentage is of the track.',
    ),
});

export const SETTINGS: z.ZodRawShape = {
  startingHand: whole(LIMITS.startingHand).describe('How many cards each player is dealt.'),
  handLimit: whole(LIMITS.handLimit).describe('How many cards a hand holds.'),
  actions: whole(LIMITS.actions).describe('How many cards or abilities a turn allows.'),
  exactFinish: yesOrNo.describe(
    'With true, a piece that would pass the finish bounces back by the squares left over.',
  ),
  shiftsResolve: yesOrNo.describe('With true, the square that a shift leads to resolves too.'),
  track: track.describe('The board.'),
  deck: byId(
    Object.keys(ORIGINAL.deck),
    new RegExp(`^(?:${CARD_PATTERN})$`),
    whole(LIMITS.copies),
  ).describe(
    'Copies of each card, or 0 for none. The cards are advance+N, setback-N, everyone+N, ' +
      'everyone-N, double, clumsy, purify and stand-firm.',
  ),
  characters: byId(Object.keys(ORIGINAL.characters), CHARACTER_ID, character).describe(
    'Characters by id, which is made of a to z, digits and hyphens. A new id makes a new one:\n' +
      'turbo: {name: Turbo, role: core, look: core-2, abilities: [core-2a, core-5a]}',
  ),
};
