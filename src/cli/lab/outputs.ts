import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../engine/input-error.ts';
import type { Language, Phrase } from '../../engine/language.ts';
import type { LabResult } from '../../lab/study/result-types.ts';
import { checkWritable, freeName, makeRecordsFolder, writeText } from '../output.ts';

export interface OutputFlags {
  edition?: string;
  against?: string;
  out?: string;
  csv?: string;
  records?: string;
  save?: string;
  json?: boolean;
}

type Outputs = Readonly<Pick<OutputFlags, 'out' | 'csv' | 'records' | 'json'>>;

/** Links, and disks that ignore letter case, give one file several names. */
function isSameFile(first: string, second: string): boolean {
  if (resolve(first) === resolve(second)) return true;
  if (!existsSync(first) || !existsSync(second)) return false;
  const [a, b] = [statSync(first, { bigint: true }), statSync(second, { bigint: true })];
  return a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

/** Settles where everything will go, and refuses now what would fail after the games. */
export function prepareOutputs(game: string, flags: OutputFlags): Outputs {
  const { csv, records, json, save, edition, against } = flags;
  const out = flags.out ?? (json ? undefined : freeName(`${game}-lab`, 'html'));
  // First, so that a report may go into it, and may not take its name.
  if (records !== undefined) makeRecordsFolder(records);
  const files = Object.entries({ out, csv, save, edition, against }).flatMap(([flag, file]) =>
    file === undefined ? [] : [{ flag, file }],
  );
  for (const { flag, file } of files.filter(({ flag }) => ['out', 'csv', 'save'].includes(flag))) {
    if (file === '-') throw new InputError('bad-flag', `--${flag} needs the name of a file.`);
    checkWritable(file);
    const twin = files.find((other) => other.flag !== flag && isSameFile(file, other.file));
    if (twin) throw new InputError('bad-flag', `--${flag} and --${twin.flag} are the same file.`);
  }
  return { out, csv, records, json };
}

const isPhrase = (field: string, value: unknown): value is Phrase =>
  (field === 'name' || field === 'cause') && typeof (value as Phrase | undefined)?.key === 'string';

/** What makes the report loads only here, so that other commands start no slower for it. */
export async function deliver(
  result: LabResult,
  { out, csv, records, json }: Outputs,
  { language, seconds, more }: { language: Language; seconds: number; more?: object },
): Promise<void> {
  const { findingsOf } = await import('../../lab/report/findings.ts');
  const { summaryOf } = await import('../../lab/report/summary.ts');
  const { wordsFor, recordFileName } = await import('../../lab/report/words.ts');
  const words = await wordsFor(result, language);

  if (out !== undefined) writeText(out, await (await import('./page.ts')).pageOf(result, language));
  if (csv !== undefined) {
    writeText(csv, await (await import('../../lab/report/csv.ts')).reportCsv(result, language));
  }
  if (records !== undefined) {
    for (const { id, record } of result.records) {
      writeText(join(records, recordFileName(result, id)), `${JSON.stringify(record)}\n`);
    }
  }

  if (json) {
    const findings = findingsOf(result, words);
    const worded = (field: string, value: unknown): unknown =>
      isPhrase(field, value) ? words.say(value) : value;
    return console.log(JSON.stringify({ ...result, seconds, findings, ...more }, worded));
  }
  const written = Object.entries({ out, csv, records })
    .filter(([, file]) => file !== undefined)
    .map(([flag, file]) => words.t(`written.${flag}`, { file: file! }));
  console.log([summaryOf(result, words), '', ...written].join('\n'));
}
