import { z } from 'zod';
import { mapValues } from '../../../engine/editions/merge.ts';
import { whole } from '../../../engine/editions/fields.ts';
import { LIST_LENGTHS, NUMBER_LIMITS } from './limits.ts';
import { ORIGINAL_NUMBERS } from './original.ts';
import type { Numbers } from './types.ts';

function schemaOf(name: keyof Numbers): z.ZodType {
  const number = whole(NUMBER_LIMITS[name]);
  const [least, most] = LIST_LENGTHS[name] ?? [];
  if (least === undefined || most === undefined) return number;
  const rule = `a list of ${least === most ? least : `${least} to ${most}`} numbers`;
  const list = z.array(number, rule).min(least, rule).max(most, rule);
  if (least === most) return list;
  return list.refine((all) => new Set(all).size === all.length, 'a list with no repeats');
}

/** By ability. Each takes just the numbers that it has in the original. */
export const NUMBER_SCHEMAS: Readonly<Record<string, z.ZodRawShape>> = mapValues(
  ORIGINAL_NUMBERS,
  (numbers) => mapValues(numbers, (_, name) => schemaOf(name as keyof Numbers)),
);
