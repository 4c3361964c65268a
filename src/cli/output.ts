// Files that a command writes. A long run checks them first, so that its work is never lost.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../engine/input-error.ts';
import { fileProblem, makeFolder } from './files.ts';

function orRefuse(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new InputError('unwritable', `Cannot ${what}: ${fileProblem(error)}.`);
  }
}

export const writeText = (file: string, text: string): void =>
  orRefuse(`write ${file}`, () => writeFileSync(file, text));

/** It leaves a file that is there as it was, and makes none that is not. */
export const checkWritable = (file: string): void =>
  orRefuse(`write ${file}`, () => {
    const isNew = !existsSync(file);
    closeSync(openSync(file, 'a'));
    if (isNew) rmSync(file);
  });

export const makeRecordsFolder = (folder: string): void =>
  orRefuse(`use --records ${folder}`, () => {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  });

/** `NAME.EXTENSION`, or `NAME-2.EXTENSION` and so on if that is taken. */
export function freeName(name: string, extension: string): string {
  let file = `${name}.${extension}`;
  for (let copy = 2; existsSync(file); copy++) file = `${name}-${copy}.${extension}`;
  return file;
}
