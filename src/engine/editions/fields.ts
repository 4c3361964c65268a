// The words in which editions' schemas are written. Each message completes "It must be …".
import { z } from 'zod';
import { quote } from '../input-error.ts';
import { EditionError } from './edition-error.ts';
import { MAX_EDITION_NAME, MAX_NESTING, type Range } from './limits.ts';

export function whole([least, most]: Range): z.ZodInt {
  const rule = `a whole number from ${least} to ${most}`;
  return z.int(rule).min(least, rule).max(most, rule);
}

export const yesOrNo = z.boolean('true or false');

export const object = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> => z.strictObject(shape, 'an object');

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_C}]/u;

export function shortText(most: number): z.ZodString {
  const rule = `one line of 1 to ${most} characters`;
  return z
    .string(rule)
    .max(most, rule)
    .refine((text) => VISIBLE.test(text) && !NOT_TEXT.test(text), rule);
}

export const editionName = shortText(MAX_EDITION_NAME);

export const formatOf = (newest: number): z.ZodLiteral<number> =>
  z.literal(newest, `${newest}, the newest that this Parlour reads`);

/** A file's list of things by id: those that the original has, and any new one whose id fits. */
export const byId = (known: readonly string[], id: RegExp, item: z.ZodType): z.ZodType =>
  object(Object.fromEntries(known.map((name) => [name, item.optional()])))
    .catchall(item)
    .meta({ propertyNames: { pattern: id.source } });

/** Makes each field optional, since a file may hold only what it changes. */
export const anyOf = (shape: z.ZodRawShape): z.ZodObject => object(shape).partial();

const BAD_NAME = 'is not a name that is allowed there';

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `has an unknown field, ${quote(issue.keys[0])}`;
  if (issue.code === 'invalid_key') return BAD_NAME;
  if (issue.input === undefined) return 'is missing';
  return `must be ${issue.message}, not ${quote(issue.input)}`;
}

/** A schema would drop this one name without a word. */
function checkNames(given: unknown, path: readonly string[]): void {
  if (typeof given !== 'object' || given === null) return;
  if (path.length >= MAX_NESTING) {
    throw new EditionError(path.slice(0, 1), `is nested more than ${MAX_NESTING} deep`);
  }
  for (const [name, value] of Object.entries(given)) {
    if (name === '__proto__') throw new EditionError([...path, name], BAD_NAME);
    checkNames(value, [...path, name]);
  }
}

/** Of a union's refusals, the one from the form that the writer evidently meant. */
function likeliest(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === 'invalid_union' && issue.errors.flat().find((it) => it.path.length);
  return inner ? likeliest({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

export function checked<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  checkNames(given, []);
  const result = schema.safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  const issue = likeliest(result.error.issues[0]!);
  throw new EditionError(issue.path, describe(issue));
}
