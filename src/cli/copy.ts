import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import type { Counts } from '../server/store/copy.ts';
import type { Database } from '../server/store/database.ts';
import { fileProblem } from './files.ts';
import { databaseUrlSetting, dataSetting, type StorageFlags } from './settings.ts';
import { existingSqliteFile, openStorage, placeOf, sqliteFileIn } from './storage.ts';

const EXAMPLES = `
Example:
  parlour copy --data parlour-data --database-url postgres://parlour@localhost/parlour

Stop Parlour first. The folder is left as it is.`;

export function addCopy(program: Command): void {
  program
    .command('copy')
    .description('copy a SQLite installation into an empty PostgreSQL database')
    .addOption(dataSetting())
    .addOption(databaseUrlSetting('the database to fill').makeOptionMandatory())
    .addHelpText('after', EXAMPLES)
    .action(async (flags: StorageFlags) => {
      const file = existingSqliteFile(flags.data);
      const target = await openStorage(flags);
      const scratch = mkdtempSync(join(tmpdir(), 'parlour-copy-'));
      try {
        await checkEmpty(target, placeOf(flags));
        const { guests, tables, entries } = await copy(file, scratch, target);
        console.log(`Copied to ${placeOf(flags)}.`);
        console.log(`Guests: ${guests}. Tables: ${tables}. Entries in their logs: ${entries}.`);
      } finally {
        rmSync(scratch, { recursive: true });
        await target.close();
      }
    });
}

async function checkEmpty({ read }: Database, place: string): Promise<void> {
  const { hasRows } = await import('../server/store/copy.ts');
  if ((await hasRows(read, 'guests')) || (await hasRows(read, 'tables'))) {
    throw new InputError('not-empty', `${place} already has guests. Copy into a new database.`);
  }
  // Their clock would run the copied tables' clocks out.
  if (await hasRows(read, 'nodes')) {
    throw new InputError('in-use', `${place} has nodes. Stop them, or copy into a new database.`);
  }
}

/** It migrates a snapshot, so the folder still opens in the version that wrote it. */
async function copy(file: string, scratch: string, target: Database): Promise<Counts> {
  const { SqliteSource } = await import('../server/store/backup.ts');
  const { copyAll } = await import('../server/store/copy.ts');
  const source = new SqliteSource(file);
  let snapshot: Database | undefined;
  try {
    if (!source.takeOver()) {
      throw new InputError('in-use', `${file} is in use. Stop Parlour, so no move is left behind.`);
    }
    source.copyTo(sqliteFileIn(scratch));
    snapshot = await openStorage({ data: scratch });
    return await copyAll(snapshot, target);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('no-copy', `Nothing was copied from ${file}: ${fileProblem(error)}.`);
  } finally {
    await snapshot?.close();
    source.close();
  }
}
