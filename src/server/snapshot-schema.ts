import { z } from 'zod';
import { NOTICE_TYPES } from '../table/messages.ts';
import { absence, clock, count, ending, hints, hintsUsed, options } from './schemas.ts';

const bySeat = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(z.string(), value);

const seats = z.array(count).readonly();
const seatView = z.object({
  name: z.string(),
  bot: z.boolean(),
  host: z.boolean(),
  you: z.boolean(),
  pawn: z.int(),
  team: count.optional().describe('in a team game'),
  local: z.boolean().optional().describe("shares another player's device"),
  expected: z.boolean().optional().describe('has not yet come from the last game'),
  absence,
  botMoves: count.optional().describe('after the game, how many moves a bot made for them'),
  hints: hintsUsed,
});
const notice = z.object({
  type: z.enum(NOTICE_TYPES),
  name: z.string(),
  host: z.string(),
  version: count,
});
const tallyLine = z.object({
  name: z.string(),
  bot: z.boolean(),
  you: z.boolean(),
  played: count,
  won: z.int(),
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
  edition: z.unknown().optional().describe('whole; absent for the original'),
  seats: z.array(seatView.nullable()).readonly().describe('null for a free seat'),
  version: count.describe('only grows'),
  started: z.boolean(),
  dice: z
    .object({ hash: z.string(), added: seats.describe('who has added randomness') })
    .optional()
    .describe("the hash of the table's secret, which the record reveals"),
  past: z.int().optional().describe('in a game from a position, how many entries it was given'),
  pawns: z.array(z.int()).readonly().optional().describe("each seat's, if that position gave them"),
  over: z.boolean(),
  winners: seats,
  waitingFor: seats,
  ending,
  present: seats.describe('whose people have the table on screen'),
  latecomers: z.array(z.object({ name: z.string(), you: z.boolean() })).readonly(),
  starter: count.nullable().describe('in a lobby that follows a game, who will start'),
  startsItself: z.boolean(),
  clock,
  hints,
  paused: z.boolean(),
  msLeft: bySeat(z.number()).optional().describe('for each person who is asked, with a clock'),
  abandoning: seats,
  notices: z.array(notice).readonly(),
  tally: z.array(tallyLine).readonly(),
  rematch: z.string().nullable(),
  nextGame: z.string().nullable(),
  standing: options.optional().describe("the caller's own settings for standing answers"),
  standingBySeat: bySeat(options).optional().describe('the same, for a caller with several seats'),
  views: bySeat(z.unknown()).optional().describe('for a caller with several seats'),
  view: z.unknown().describe("the caller's view of the game, or null in the lobby"),
  prompts: z.array(prompt).readonly().describe("the caller's own"),
});
