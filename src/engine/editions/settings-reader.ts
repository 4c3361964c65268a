// Reads parsed YAML by its schema, which says how each name is spelt and what each value is.
import { isAlias, isMap, isScalar, isSeq, type Alias, type Node, type YAMLMap } from 'yaml';
import { quote } from '../input-error.ts';
import { nearestHint, normalise } from '../names.ts';
import { EditionError } from './edition-error.ts';
import type { Path } from './editions.ts';
import { fieldOf, formsOf, type JsonSchema } from './file-schema.ts';
import { MAX_EDITION_BYTES } from './limits.ts';
import type { YamlText } from './yaml-text.ts';

const TRUTHS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** Word processors turn a hyphen into a dash, and our own texts have a true minus. */
const plain = (text: string): string => normalise(text).replace(/[\u2010-\u2015\u2212]/g, '-');

/** So that `hand limit`, `hand_limit` and `Advance +1` are names too. */
const squashed = (name: string): string => plain(name).replace(/[ _]|-(?=[a-z])/g, '');

export class SettingsReader {
  private readonly yaml: YamlText;
  private readonly lines = new Map<string, number>();
  private repeated = 0;

  constructor(yaml: YamlText) {
    this.yaml = yaml;
  }

  /** The line of a field, or else of the nearest group round it that the file has. */
  lineOf(path: Path): number | undefined {
    const line = this.lines.get(JSON.stringify(path));
    return line ?? (path.length > 1 ? this.lineOf(path.slice(0, -1)) : undefined);
  }

  /** A value of the wrong kind is passed on, for the schema's own check to refuse. */
  read(given: unknown, schema: JsonSchema, path: Path): unknown {
    const node = isAlias(given) ? this.follow(given, path) : (given as Node | null);
    if (node?.tag) throw new EditionError(path, `has a tag, ${quote(node.tag)}. Leave it out`);
    const form = (type: string): JsonSchema | undefined =>
      formsOf(schema).find((candidate) => candidate.type === type);
    const [group, list] = [form('object'), form('array')];

    if (isMap(node)) return group ? this.readGroup(node, group, path) : {};
    if (isSeq(node)) {
      const readItem = (item: unknown): unknown => this.read(item, list?.items ?? {}, path);
      return list ? node.items.map(readItem) : [];
    }
    const text = isScalar(node) ? String(node.value) : '';
    // Whoever writes `null` for a group may mean to drop it, and a blank would keep it.
    if (isNull(node) || (text === '' && !group)) throw new EditionError(path, 'has no value');
    if (text === '') return {};
    // `core-1: false` is short for `core-1: {in: false}`.
    if (group?.properties?.in && TRUTHS.has(plain(text))) return { in: TRUTHS.get(plain(text)) };
    if (!list) return valueOf(text, schema, path);
    // A list needs no brackets.
    return text.split(',').map((item) => valueOf(item, list.items!, path));
  }

  /** Aliases of aliases multiply, so all that they stand for has the limit of a file. */
  private follow(alias: Alias, path: Path): Node {
    const node = this.yaml.aliases.get(alias);
    const uses = `uses ${quote(`*${alias.source}`)}`;
    if (!node) throw new EditionError(path, `${uses}, which nothing above defines`);
    this.repeated += node.range![1] - node.range![0];
    if (this.repeated <= MAX_EDITION_BYTES) return node;
    const limit = `aliases may repeat at most ${MAX_EDITION_BYTES >> 10} KiB in all`;
    throw new EditionError(path, `${uses}, and ${limit}`);
  }

  private readGroup(node: YAMLMap, group: JsonSchema, path: Path): object {
    const known = Object.keys(group.properties ?? {});
    const fields = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const typed = isScalar(key) ? String(key.value) : '';
      const name =
        known.find((candidate) => squashed(candidate) === squashed(typed)) ??
        plain(typed).replace(/ (?=[+-])/, '');
      const field = fieldOf(group, name);
      const at = [...path, field ? name : typed];
      const before = this.lines.get(JSON.stringify(at));
      const start = (key as Node | null)?.range?.[0] ?? node.range![0];
      this.lines.set(JSON.stringify(at), this.yaml.lineAt(start));

      if (!field) {
        const advice = nearestHint(name, known, group.propertyNames && group.description);
        throw new EditionError(at, `is unknown. ${advice.replaceAll('\n', ' ')}`);
      }
      if (fields.has(name)) throw new EditionError(at, `is given twice, first on line ${before}`);
      fields.set(name, this.read(value, field, at));
    }
    return Object.fromEntries(fields);
  }
}

/** JSON's `null` and YAML's `~`. */
const isNull = (node: unknown): boolean =>
  isScalar(node) && node.type === 'PLAIN' && /^(null|~)$/.test(String(node.value));

function valueOf(text: string, schema: JsonSchema, path: Path): unknown {
  const word = plain(text);
  for (const form of formsOf(schema)) {
    if (form.type === 'boolean' && TRUTHS.has(word)) return TRUTHS.get(word);
    const isNumber = form.type === 'integer' || form.type === 'number';
    if (isNumber && /^[+-]? ?\d{1,9}(\.0)?$/.test(word)) return Number(word.replace(' ', '')) + 0;
    if (form.type === 'string' && form.const) return word;
    if (form.enum?.includes(word)) return word;
    if (form.enum) {
      throw new EditionError(path, `cannot be ${quote(text)}. ${nearestHint(word, form.enum)}`);
    }
  }
  return text;
}
