import { z } from 'zod';
import { decodeText } from './decode-text.ts';
import type { GameBox } from './game-box.ts';
import { InputError, quote } from './input-error.ts';
import { lineOf, parseJson } from './json-text.ts';
import { Match } from './match.ts';
import { findName, normalise } from './names.ts';
import { makeRecord, MAX_RECORD_TEXT, RECORD_FORMAT, type GameRecord } from './record.ts';
import { readSetup } from './setup.ts';

export const MAX_RECORD_BYTES = 2 * 1024 * 1024;

const whole = z.int('a whole number');
const text = z.string('text').max(MAX_RECORD_TEXT, `at most ${MAX_RECORD_TEXT} characters`);

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT, String(RECORD_FORMAT)),
  game: text,
  rules: whole.optional(),
  players: whole,
  options: z.record(z.string(), z.unknown(), 'an object').optional(),
  names: z.array(text, 'a list').readonly().optional(),
  edition: z.record(z.string(), z.unknown(), 'an object').optional(),
  moves: z.array(text, 'a list').readonly(),
});

/** Format 1 has room for these, and this version can't check them. */
const LATER_FIELDS = ['proof'];

const SETUP_FIELDS: Readonly<Record<string, string>> = {
  'unknown-rules': 'rules',
  'bad-players': 'players',
};

type Fields = z.infer<typeof recordSchema>;
type Path = (string | number)[];

const setupField = (code: string): Path => [SETUP_FIELDS[code] ?? 'options'];

/** Reads a record's file and checks every move. A refusal names the place. */
export function readRecord(
  bytes: Uint8Array,
  findGame: (id: string) => GameBox,
): { box: GameBox; record: GameRecord } {
  if (bytes.length > MAX_RECORD_BYTES) {
    throw new InputError('too-large', `A record may be at most ${MAX_RECORD_BYTES >> 20} MiB.`);
  }
  const source = decodeText(bytes);
  const fields = readFields(source);
  const { names, moves } = fields;

  const box = at(source, ['game'], () => findGame(fields.game));
  const edition = fields.edition && at(source, ['edition'], () => editionIn(fields, box));
  const setup = at(source, setupField, () => readSetup(box.game, { ...fields, edition }));
  if (names && names.length !== setup.players) {
    throw errorAt(source, ['names'], `Give ${setup.players} names, not ${names.length}.`);
  }

  const match = Match.start(box.game, setup);
  moves.forEach((entry, index) => at(source, ['moves', index], () => match.play(entry)));
  return { box, record: makeRecord(box.game.id, setup, moves, names) };
}

function editionIn({ edition }: Fields, box: GameBox): object {
  if (!box.readEdition) throw new InputError('bad-edition', `${box.game.id} has no editions.`);
  return box.readEdition(edition);
}

function readFields(source: string): Fields {
  const json = parseJson(source);
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new InputError('bad-record', `A record is a JSON object, not ${quote(json)}.`);
  }
  const entries: [string, unknown][] = Object.entries(json);
  const fields = Object.fromEntries(entries.map(([key, value]) => [normalise(key), value]));

  // This comes first, since a later format may have fields that we don't know.
  if (typeof fields.format === 'number' && fields.format > RECORD_FORMAT) {
    const problem = `This record has format ${fields.format}, and the newest that this Parlour reads is ${RECORD_FORMAT}.`;
    throw errorAt(source, ['format'], `${problem} Update Parlour to read it.`);
  }
  const later = LATER_FIELDS.find((field) => field in fields);
  if (later) throw errorAt(source, [later], `Update Parlour to read a record's "${later}".`);
  for (const [key] of entries) {
    at(source, [normalise(key)], () => findName('field', key, Object.keys(recordSchema.shape)));
  }

  const result = recordSchema.safeParse(fields, { reportInput: true });
  if (result.success) return result.data;
  const { path, message, input } = result.error.issues[0]!;
  if (input === undefined) {
    throw new InputError('bad-record', `The record has no ${quote(path[0])} field.`);
  }
  throw errorAt(source, path as Path, `It must be ${message}, not ${quote(input)}.`);
}

/** Adds the place to a refusal from `read`. The place may depend on the refusal's code. */
function at<Result>(
  source: string,
  place: Path | ((code: string) => Path),
  read: () => Result,
): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw errorAt(source, Array.isArray(place) ? place : place(error.code), error.message);
  }
}

function errorAt(source: string, path: Path, problem: string): InputError {
  const [field, index] = path;
  const item = typeof index === 'number' ? `[${index}] (entry ${index + 1})` : '';
  const name = String(field) in recordSchema.shape ? `, ${field}${item}` : '';
  return new InputError('bad-record', `Line ${lineOf(source, path)}${name}: ${problem}`);
}
