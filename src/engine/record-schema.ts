// Each message completes "It must be …".
import { z } from 'zod';
import { HEX_256 } from './fair-dice.ts';
import { normalise } from './names.ts';
import { PROOF_VERSION } from './proof.ts';
import { MAX_RECORD_TEXT, RECORD_FORMAT } from './record.ts';

const whole = z.int('a whole number');
const text = z.string('text').max(MAX_RECORD_TEXT, `at most ${MAX_RECORD_TEXT} characters`);
const object = z.record(z.string(), z.unknown(), 'an object');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item, 'a list').readonly();

const hex256 = text.overwrite(normalise).regex(HEX_256, '64 hexadecimal digits');

export const proofSchema = z.object(
  {
    version: z.literal(PROOF_VERSION, String(PROOF_VERSION)),
    hash: hex256,
    secret: hex256,
    randomness: listOf(hex256.nullable()),
    order: listOf(whole).optional(),
    from: whole.min(0, '0 or more'),
  },
  'an object',
);

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT, String(RECORD_FORMAT)),
  game: text,
  rules: whole.optional(),
  players: whole,
  options: object.optional(),
  names: listOf(text).optional(),
  edition: object.optional(),
  moves: listOf(text),
  hints: listOf(whole.min(0, '0 or more')).optional(),
  proof: proofSchema.optional(),
});
