import { z } from 'zod';
import { HEX_256 } from '../engine/fair-dice.ts';
import { InputError, quote } from '../engine/input-error.ts';
import { MAX_CLOCK_DAYS, MAX_CLOCK_SECONDS } from '../table/clocks.ts';
import { MAX_NAME_LENGTH, nameProblem } from '../table/names.ts';
import { MAX_WORD_LENGTH } from './limits.ts';

export const word = z.string().max(MAX_WORD_LENGTH);
export const count = z.int().min(1);
const optionValue = z.union([word, z.number(), z.boolean()], 'must be text, a number or a boolean');
export const options = z.record(word, optionValue);

const name = z
  .string()
  .trim()
  .refine((text) => !nameProblem(text), { error: ({ input }) => nameProblem(input as string) })
  .describe(`1 to ${MAX_NAME_LENGTH} characters`);

export const clock = z
  .union(
    [
      z.strictObject({ seconds: count.max(MAX_CLOCK_SECONDS) }),
      z.strictObject({ days: count.max(MAX_CLOCK_DAYS) }),
      z.null(),
    ],
    `must be null, { "seconds": 1 to ${MAX_CLOCK_SECONDS} } or { "days": 1 to ${MAX_CLOCK_DAYS} }`,
  )
  .describe('how long a person has for each decision');

export const hints = z.boolean().describe('whether people may ask for hints against each other');
export const hintsUsed = count.optional().describe('after the game, how many hints they had');
const edition = z
  .union(
    [z.record(z.string(), z.unknown()), word, z.null()],
    'must be an edition, its name or null',
  )
  .optional()
  .describe('a whole edition, the name of one that comes with Parlour, or null for the original');
const level = word.optional().describe('a bot, to take the place of every bot at the table');

export const tableParams = z.object({ id: word });
export const seatParams = tableParams.extend({ seat: z.coerce.number().int().min(1) });

export const emptyBody = z.strictObject({}).nullish();
export const randomnessBody = z
  .strictObject({
    randomness: z
      .string()
      .regex(new RegExp(HEX_256, 'i'), 'must be 64 hexadecimal digits')
      .toLowerCase()
      .optional()
      .describe("to add to the dice, once the caller has noted the table's hash"),
  })
  .nullish();
export const guestBody = z.strictObject({ name });
export const seatBody = z.strictObject({ bot: word.nullable() });
export const swapBody = z.strictObject({ seats: z.tuple([count, count]) });
export const hintBody = z.strictObject({ seat: count, prompt: count });
export const moveBody = hintBody.extend({ move: word });
export const shownMessage = z.object({ prompt: count, seat: count.optional() });
export const localBody = z.strictObject({ name, seat: count.optional() });
export const nextBody = z.strictObject({ game: word.optional(), level }).nullish();
export const ownSeatBody = z.strictObject({ seat: count.optional() }).nullish();
export const ownSeatQuery = z.object({ seat: seatParams.shape.seat.optional() });
export const standingBody = options.describe('the settings to change');
export const setupBody = z.strictObject({
  players: z.int().optional(),
  options: options.optional(),
  edition,
  clock: clock.optional(),
  hints: hints.optional(),
  level,
});
export const openBody = z.strictObject({
  game: word,
  players: z.int(),
  options: options.optional(),
  edition,
  bots: z.array(word).optional().describe('bots for the last seats'),
  standing: z.boolean().optional().describe("whether the table gives people's standing answers"),
  hostMovesOn: z
    .boolean()
    .optional()
    .describe('whether being away can cost the host the role in the lobby, or a player the seat'),
  clock: clock.optional(),
  hints: hints.optional(),
});
export const positionBody = openBody.extend({
  moves: z.array(word).describe("a record's entries, up to the position"),
  rules: z.int().optional(),
  seat: count.optional().describe("the caller's; 1 by default"),
  pawns: z.array(z.int()).optional().describe("each seat's pawn, from 0"),
});

export const absence = z
  .enum(['clock', 'left', 'host', 'resigned'])
  .optional()
  .describe('why a bot plays');

export const ending = z
  .enum(['resigned', 'abandoned'])
  .optional()
  .describe('if the rules did not end it');

export const idAnswer = z.object({ id: z.string() });
export const emptyAnswer = z.object({});
export const settingsAnswer = z.object({ standing: options });

export const errorAnswer = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const choices = z.record(z.string(), z.array(optionValue).readonly());

export const gamesAnswer = z.array(
  z.object({
    id: z.string(),
    options: choices,
    bots: z.array(z.string()),
    standing: choices.optional().describe('the settings for standing answers, if it has any'),
  }),
);

/** Checks input from HTTP or the socket, and words the refusal the same for both. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const place = issue.path.length > 0 ? quote(issue.path.join('.')) : 'The request';
  const problem =
    issue.code === 'unrecognized_keys' ? `unknown field ${quote(issue.keys[0])}` : issue.message;
  throw new InputError('bad-request', `${place}: ${problem.replace('Invalid input: ', '')}.`);
}
