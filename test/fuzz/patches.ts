// Files that change an edition, made from the schema that editors get. Most of them are valid.
import fc from 'fast-check';
import { fieldOf, jsonSchemaOf } from '../../src/engine/editions/file-schema.ts';
import { ODD_NAMES } from './damage.ts';

const NEW_IDS = [...ODD_NAMES, '2', '7', '19', '400', 'party', 'pass', 'roll', 'on', 'with', 'a-'];

function valuesOf(schema) {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(valuesOf));
  if (schema.const !== undefined) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const { minimum: min, maximum: max, minItems: minLength, maxItems: maxLength } = schema;
  switch (schema.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
      return fc.oneof(fc.integer({ min, max }), fc.constantFrom(min ?? 0, max ?? 0));
    case 'string':
      return fc.string({ unit: fc.constantFrom(...'aZ1 :#"\'\\,[{&*!~-：＃、名🎲'), minLength: 1 });
    case 'array':
      return fc.array(valuesOf(schema.items), { minLength, maxLength });
    default:
      return groupsOf(schema);
  }
}

function groupsOf(schema) {
  const fieldsAmong = (names) => {
    const fields = names.filter((name) => fieldOf(schema, name));
    const field = (name) => fc.tuple(fc.constant(name), valuesOf(fieldOf(schema, name)));
    return fields.length === 0 ? [] : [fc.constantFrom(...fields).chain(field)];
  };
  const kinds = [Object.keys(schema.properties ?? {}), NEW_IDS].flatMap(fieldsAmong);
  if (kinds.length === 0) return fc.constant({});
  return fc.array(fc.oneof(...kinds), { minLength: 1, maxLength: 4 }).map(Object.fromEntries);
}

export const patchesOf = (editions) => groupsOf(jsonSchemaOf(editions));

/** What YAML allows and nobody needs: anchors, aliases, tags, and groups as names. */
export function rareYamlOf(editions) {
  const name = fc.constantFrom(...Object.keys(jsonSchemaOf(editions).properties), 'in', '2', '<<');
  const mark = fc.constantFrom(
    '',
    '',
    '',
    '&a ',
    '&b ',
    '!!set ',
    '!!omap ',
    '!!binary ',
    '!\u001b ',
  );
  const leaf = fc.constantFrom(
    '1',
    '',
    '~',
    '*a',
    '*b',
    '*\u001b',
    '"\\e"',
    '"\\\u001b"',
    '|\u001b',
    '@',
  );
  const { line } = fc.letrec((tie) => ({
    line: fc.tuple(fc.oneof(name, name, tie('node')), tie('node')).map((pair) => pair.join(' : ')),
    node: fc
      .tuple(mark, fc.oneof({ maxDepth: 2 }, leaf, tie('list'), tie('group')))
      .map((parts) => parts.join('')),
    list: fc.array(tie('node'), { maxLength: 2 }).map((items) => `[${items.join(', ')}]`),
    group: fc.array(tie('line'), { maxLength: 2 }).map((lines) => `{${lines.join(', ')}}`),
  }));
  return fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'));
}
