import type { z } from 'zod';
import { decodeText } from './decode-text.ts';
import type { GameBox } from './game-box.ts';
import { InputError, quote } from './input-error.ts';
import { lineOf, parseJson } from './json-text.ts';
import { Match, parseEntry } from './match.ts';
import { findName, normalise } from './names.ts';
import { editionsOf } from './parts.ts';
import { checkProof, describeFault, PROOF_VERSION, type ProofFault } from './proof.ts';
import { proofSchema, recordSchema } from './record-schema.ts';
import { makeRecord, RECORD_FORMAT, type GameRecord } from './record.ts';
import { readSetup } from './setup.ts';

export const MAX_RECORD_BYTES = 2 * 1024 * 1024;

const SETUP_FIELDS: Readonly<Record<string, string>> = {
  'unknown-rules': 'rules',
  'bad-players': 'players',
};

type Fields = z.infer<typeof recordSchema>;
type Path = (string | number)[];

export interface CheckedRecord {
  readonly box: GameBox;
  readonly record: GameRecord;
  /** How many chance outcomes its proof has proven. */
  readonly proven: number;
}

const setupField = (code: string): Path => [SETUP_FIELDS[code] ?? 'options'];

const placeOf = (fault: ProofFault): Path =>
  fault.part === 'outcome' ? ['moves', fault.index] : ['proof', fault.part];

/** Reads a record's file, and checks every move and the dice proof. A refusal names the place. */
export function readRecord(bytes: Uint8Array, findGame: (id: string) => GameBox): CheckedRecord {
  if (bytes.length > MAX_RECORD_BYTES) {
    throw new InputError('too-large', `A record may be at most ${MAX_RECORD_BYTES >> 20} MiB.`);
  }
  const source = decodeText(bytes);
  const fields = readFields(source);
  const { names, moves, hints, proof } = fields;

  const box = at(source, ['game'], () => findGame(fields.game));
  const edition =
    fields.edition && at(source, ['edition'], () => editionsOf(box).read(fields.edition));
  const setup = at(source, setupField, () => readSetup(box.game, { ...fields, edition }));
  if (names && names.length !== setup.players) {
    throw errorAt(source, ['names'], `Give ${setup.players} names, not ${names.length}.`);
  }
  if (proof && proof.randomness.length !== setup.players) {
    const problem = `Give one for each of ${setup.players} seats, not ${proof.randomness.length}.`;
    throw errorAt(source, ['proof', 'randomness'], problem);
  }

  // The proof comes first, since a changed die often makes a later move illegal.
  const record = makeRecord(box.game.id, setup, moves, names, proof, hints);
  const verdict = proof && checkProof(box.game, record, proof);
  if (verdict?.fault) throw errorAt(source, placeOf(verdict.fault), describeFault(verdict.fault));

  const match = Match.start(box.game, setup);
  moves.forEach((entry, index) => at(source, ['moves', index], () => match.play(entry)));
  checkHints(source, record);
  return { box, record, proven: verdict?.checked ?? 0 };
}

function checkHints(source: string, { moves, hints = [] }: GameRecord): void {
  const problemWith = (index: number, before = -1): string | undefined => {
    const entry = moves[index];
    if (entry === undefined) return `There is no moves[${index}] among ${moves.length} entries.`;
    if (parseEntry(entry).seat === null) return `moves[${index}], ${quote(entry)}, is no decision.`;
    return index > before ? undefined : `It must be more than the ${before} before it.`;
  };
  hints.forEach((index, place) => {
    const problem = problemWith(index, hints[place - 1]);
    if (problem) throw errorAt(source, ['hints', place], problem);
  });
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const withPlainKeys = (given: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(given).map(([key, value]) => [normalise(key), value]));

function readFields(source: string): Fields {
  const json = parseJson(source);
  if (!isObject(json)) {
    throw new InputError('bad-record', `A record is a JSON object, not ${quote(json)}.`);
  }
  const fields = withPlainKeys(json);
  // Versions come first, since a later one may have fields that we don't know.
  checkVersion(source, ['format'], fields.format, RECORD_FORMAT);
  checkKeys(source, [], json, recordSchema);
  if (isObject(fields.proof)) {
    const proof = withPlainKeys(fields.proof);
    checkVersion(source, ['proof', 'version'], proof.version, PROOF_VERSION);
    checkKeys(source, ['proof'], fields.proof, proofSchema);
    fields.proof = proof;
  }

  const result = recordSchema.safeParse(fields, { reportInput: true });
  if (result.success) return result.data;
  const { path, message, input } = result.error.issues[0]!;
  if (input === undefined) {
    throw new InputError('bad-record', `The record has no ${quote(path.join('.'))} field.`);
  }
  throw errorAt(source, path as Path, `It must be ${message}, not ${quote(input)}.`);
}

function checkVersion(source: string, path: Path, given: unknown, newest: number): void {
  if (typeof given !== 'number' || given <= newest) return;
  const problem = `This record has ${path.join(' ')} ${given}, and the newest that this Parlour reads is ${newest}.`;
  throw errorAt(source, path, `${problem} Update Parlour to read it.`);
}

function checkKeys(source: string, path: Path, given: object, { shape }: z.ZodObject): void {
  for (const key of Object.keys(given)) {
    try {
      findName('field', key, Object.keys(shape));
    } catch (error) {
      const line = lineOf(source, [...path, normalise(key)]);
      throw new InputError('bad-record', `${placeName(line, path)}: ${(error as Error).message}`);
    }
  }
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

const errorAt = (source: string, path: Path, problem: string): InputError =>
  new InputError('bad-record', `${placeName(lineOf(source, path), path)}: ${problem}`);

function placeName(line: number | undefined, path: Path): string {
  const field = path.filter((step) => typeof step === 'string').join('.');
  const index = path.find((step) => typeof step === 'number');
  const item = index === undefined ? '' : `[${index}] (entry ${index + 1})`;
  return field ? `Line ${line}, ${field}${item}` : `Line ${line}`;
}
