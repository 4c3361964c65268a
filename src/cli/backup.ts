import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { fileProblem } from './files.ts';
import { databaseUrlSetting, dataSetting, type StorageFlags } from './settings.ts';
import { existingSqliteFile } from './storage.ts';

const EXAMPLES = `
Examples:
  parlour backup monday.db
  parlour backup --data ~/games /mnt/backups/monday.db

To restore, put the file in an empty folder as parlour.db, and serve that folder with --data.`;

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy a SQLite installation into one file, while it runs')
    .argument('<file>', 'the file to make')
    .addOption(dataSetting())
    .addOption(databaseUrlSetting('').hideHelp())
    .addHelpText('after', EXAMPLES)
    .action(backUp);
}

async function backUp(file: string, { data, databaseUrl }: StorageFlags): Promise<void> {
  // A folder left from before a move to PostgreSQL would make a backup that only looks good.
  if (databaseUrl) {
    throw new InputError('not-sqlite', 'A database URL is set. Back PostgreSQL up with pg_dump.');
  }
  const original = existingSqliteFile(data);
  if (existsSync(file)) throw new InputError('file-exists', `${file} exists. Choose a new name.`);

  const { SqliteSource } = await import('../server/store/backup.ts');
  try {
    const source = new SqliteSource(original);
    try {
      source.copyTo(file);
    } finally {
      source.close();
    }
  } catch (error) {
    const problem = `Cannot back up ${original} to ${file}: ${fileProblem(error)}.`;
    throw new InputError('no-backup', problem);
  }
  console.log(`Backed up ${original} to ${file}.`);
}
