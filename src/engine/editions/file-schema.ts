import { z } from 'zod';
import { oneOf } from '../input-error.ts';
import { shippedWith, type Editions } from './editions.ts';
import { anyOf, editionName, formatOf } from './fields.ts';

/** As much of JSON Schema as ours use. */
export interface JsonSchema {
  readonly type?: string;
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly const?: unknown;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema | boolean;
  readonly propertyNames?: { readonly pattern?: string };
  readonly items?: JsonSchema;
  readonly anyOf?: readonly JsonSchema[];
}

function once<Made>(make: (editions: Editions) => Made): (editions: Editions) => Made {
  const made = new WeakMap<Editions, Made>();
  return (editions) => made.get(editions) ?? made.set(editions, make(editions)).get(editions)!;
}

/** A game's settings, after those that every file may have. */
export const fileSchema = once((editions): z.ZodObject => {
  const { game, original, settings } = editions;
  const bases = Object.keys(shippedWith(editions));
  return anyOf({
    $schema: z.string('text'),
    game: z.literal(game, `${game}, the game that it is being read for`),
    format: formatOf(original.format),
    name: editionName.describe('What players, reports and printed sheets call this edition.'),
    base: z.enum(bases, oneOf(bases)).describe(`The edition that this changes: ${oneOf(bases)}.`),
    ...settings,
  });
});

/** For editors, which complete and check a file by it. */
export const publishedSchemaOf = (editions: Editions): object =>
  z.toJSONSchema(fileSchema(editions).meta({ title: `An edition of ${editions.game}` }), {
    target: 'draft-7',
    reused: 'ref',
  });

/** The same with no references to follow, for our own reader and writer. */
export const jsonSchemaOf = once((editions) => z.toJSONSchema(fileSchema(editions)) as JsonSchema);

export const formsOf = (schema: JsonSchema): readonly JsonSchema[] => schema.anyOf ?? [schema];

/** The schema of one of a group's fields, if it may have one of that name. */
export function fieldOf(group: JsonSchema, name: string): JsonSchema | undefined {
  const { properties = {}, additionalProperties: others, propertyNames } = group;
  if (Object.hasOwn(properties, name)) return properties[name];
  const fits = new RegExp(propertyNames?.pattern ?? '').test(name);
  return typeof others === 'object' && fits ? others : undefined;
}
