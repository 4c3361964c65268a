import { isMap } from 'yaml';
import { decodeText } from '../decode-text.ts';
import { InputError } from '../input-error.ts';
import { normalise } from '../names.ts';
import { EditionError } from './edition-error.ts';
import { ORIGINAL_NAME, shippedWith, type Edition, type Editions } from './editions.ts';
import { checked } from './fields.ts';
import { fileSchema, jsonSchemaOf } from './file-schema.ts';
import { MAX_EDITION_BYTES } from './limits.ts';
import { without } from './merge.ts';
import { SettingsReader } from './settings-reader.ts';
import { mistakeAt, parseYaml, type YamlText } from './yaml-text.ts';

const ABOUT_THE_FILE = ['$schema', 'game', 'format', 'name', 'base'];

/** Reads a designer's file, which may hold only what it changes. A refusal names the line. */
export function readEditionFile<E extends Edition>(bytes: Uint8Array, editions: Editions<E>): E {
  if (bytes.length > MAX_EDITION_BYTES) {
    throw new InputError('too-large', `An edition may be at most ${MAX_EDITION_BYTES >> 10} KiB.`);
  }
  const source = decodeText(bytes);
  if (source.trim() === '') throw new InputError('bad-edition', 'The file is empty.');
  const yaml = parseYaml(source);
  checkPurpose(yaml, editions);

  const reader = new SettingsReader(yaml);
  try {
    const given = reader.read(yaml.document.contents, jsonSchemaOf(editions), []);
    const whole = asWhole(given, editions);
    if (whole) return whole;
    const file = checked(fileSchema(editions), given);
    const base = shippedWith(editions)[(file.base as string | undefined) ?? ORIGINAL_NAME]!;
    const settings = without(file, (_, name) => ABOUT_THE_FILE.includes(name));
    // A change to a shipped edition is no longer that edition, so the name is not inherited.
    const edition = editions.apply({ ...base, name: file.name }, settings) as object;
    return editions.read(without({ ...edition }, (value) => value === undefined));
  } catch (error) {
    const line = error instanceof EditionError && reader.lineOf(error.path);
    throw line ? mistakeAt(line, (error as Error).message) : error;
  }
}

/** A whole edition, as a record has it. Read as changes, it would get back what it had left out. */
function asWhole<E extends Edition>(given: unknown, editions: Editions<E>): E | undefined {
  try {
    return editions.read(given);
  } catch (error) {
    if (error instanceof EditionError) return undefined;
    throw error;
  }
}

/** This comes first, since a file that is for something else has fields that we don't know. */
function checkPurpose(yaml: YamlText, { game, original }: Editions): void {
  const { contents } = yaml.document;
  if (contents === null) return;
  if (!isMap(contents)) {
    const line = yaml.lineAt(contents.range![0]);
    throw mistakeAt(line, 'An edition is a list of settings, one on a line, as in "format: 1".');
  }
  for (const { key, value } of contents.items) {
    const [name, text] = [normalise(String(key)), normalise(String(value))];
    const refuse = (problem: string): never => {
      throw mistakeAt(yaml.lineAt((key as { range: number[] }).range[0]!), problem);
    };
    if (name === 'moves') refuse('This is the record of a game, and not an edition.');
    if (name === 'game' && /^[a-z-]{1,30}$/.test(text) && text !== game) {
      refuse(`This is an edition of "${text}", not of "${game}".`);
    }
    if (name === 'format' && Number(text) > original.format) {
      const newest = `the newest that this Parlour reads is ${original.format}`;
      refuse(`This edition has format ${Number(text)}, and ${newest}. Update Parlour to read it.`);
    }
  }
}
