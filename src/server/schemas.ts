import { z } from 'zod';
import { InputError, quote } from '../engine/input-error.ts';
import { MAX_NAME_LENGTH, nameProblem } from '../table/names.ts';
import { MAX_WORD_LENGTH } from './limits.ts';

const word = z.string().max(MAX_WORD_LENGTH);
const count = z.int().min(1);
const optionValue = z.union([word, z.number(), z.boolean()], 'must be text, a number or a boolean');
const options = z.record(word, optionValue);

const name = z
  .string()
  .trim()
  .refine((text) => !nameProblem(text), { error: ({ input }) => nameProblem(input as string) })
  .describe(`1 to ${MAX_NAME_LENGTH} characters`);

export const tableParams = z.object({ id: word });
export const seatParams = tableParams.extend({ seat: z.coerce.number().int().min(1) });

export const emptyBody = z.strictObject({}).nullish();
export const guestBody = z.strictObject({ name });
export const seatBody = z.strictObject({ bot: word.nullable() });
export const swapBody = z.strictObject({ seats: z.tuple([count, count]) });
export const moveBody = z.strictObject({ seat: count, prompt: count, move: word });
export const shownMessage = count;
export const standingBody = options.describe('the settings to change');
export const setupBody = z.strictObject({
  players: z.int().optional(),
  options: options.optional(),
});
export const openBody = z.strictObject({
  game: word,
  players: z.int(),
  options: options.optional(),
  bots: z.array(word).optional().describe('bots for the last seats'),
  standing: z.boolean().optional().describe("whether the table gives people's standing answers"),
});

export const idAnswer = z.object({ id: z.string() });
export const emptyAnswer = z.object({});
export const settingsAnswer = z.object({ standing: options });

export const errorAnswer = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const seats = z.array(count).readonly();
const seatView = z.object({
  name: z.string(),
  bot: z.boolean(),
  host: z.boolean(),
  you: z.boolean(),
  pawn: z.int(),
  team: count.optional().describe('in a team game'),
});
const standingHint = z.union([
  z.object({ when: z.literal('now') }),
  z.object({ when: z.literal('after-pause'), ms: z.number() }),
]);
const prompt = z.object({
  seat: count,
  id: count,
  legal: z.array(z.string()).readonly(),
  standing: standingHint.optional().describe('when the table will answer, if the caller has not'),
});

export const snapshotAnswer = z.object({
  id: z.string(),
  game: z.string(),
  options,
  seats: z.array(seatView.nullable()).readonly().describe('null for a free seat'),
  version: count.describe('only grows'),
  started: z.boolean(),
  over: z.boolean(),
  winners: seats,
  waitingFor: seats,
  rematch: z.string().nullable(),
  standing: options.optional().describe("the caller's own settings for standing answers"),
  view: z.unknown().describe("the caller's view of the game, or null in the lobby"),
  prompts: z.array(prompt).readonly().describe("the caller's own"),
});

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
