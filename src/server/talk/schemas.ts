import { z } from 'zod';
import { CHANNELS, MAX_TEXT_LENGTH, REACTIONS } from '../../table/talk/messages.ts';
import { count, word } from '../schemas.ts';

const text = z
  .string()
  .trim()
  .refine(
    (given) => [...given].length <= MAX_TEXT_LENGTH,
    `must be at most ${MAX_TEXT_LENGTH} characters`,
  )
  .refine((given) => /[^\p{C}\p{Z}\p{M}\p{DI}]/u.test(given), 'must have a visible character')
  .refine(
    (given) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_C}]/u.test(given),
    'must be one line with no control characters',
  )
  .describe(`1 to ${MAX_TEXT_LENGTH} characters`);

const saying = z
  .strictObject({ key: word, values: z.record(word, count).optional() })
  .describe('a sentence from a catalogue, shown in each reader’s language');

export const talkBody = z
  .strictObject({
    text: text.optional(),
    saying: saying.optional(),
    reaction: z.enum(REACTIONS).optional(),
    channel: z.enum(CHANNELS).optional().describe('by default, the first one open to you'),
    seat: count.optional().describe('who is speaking, on a shared device'),
  })
  .refine(
    ({ text, saying, reaction }) => [text, saying, reaction].filter(Boolean).length === 1,
    'must have exactly one of "text", "saying" and "reaction"',
  );

export const muteBody = z.strictObject({ speaker: word, muted: z.boolean() });

const speaker = z.object({ id: z.string(), name: z.string() });

export const messageAnswer = z.object({
  id: z.string(),
  at: z.number().describe('milliseconds since 1970'),
  channel: z.enum(CHANNELS),
  speaker,
  pawn: z.number().nullable().describe('null for someone who is watching'),
  text: z.string().optional(),
  saying: z
    .object({ key: z.string(), values: z.record(z.string(), z.number()).optional() })
    .optional(),
  reaction: z.enum(REACTIONS).optional(),
});

export const conversationAnswer = z.object({
  you: z.string().nullable().describe('your id as a speaker'),
  channels: z.array(z.enum(CHANNELS)).readonly().describe('where you may write'),
  muted: z.array(speaker).readonly(),
  messages: z.array(messageAnswer).readonly(),
});
