import type { Command } from 'commander';
import type { Pruning } from '../server/store/prune.ts';
import { wholeNumber } from './arguments.ts';
import { databaseUrlSetting, dataSetting, type StorageFlags } from './settings.ts';
import { existingSqliteFile, openStorage, placeOf } from './storage.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_DAYS = 36_500;

const EXAMPLES = `
Examples:
  parlour prune --days 365 --dry-run
  parlour prune --days 90 --unfinished --guests

It is safe while Parlour runs. A deleted game's replay link and its part in My games are gone.`;

type PruneFlags = StorageFlags & Omit<Pruning, 'before'> & { readonly days: number };

export function addPrune(program: Command): void {
  program
    .command('prune')
    .description('delete old finished games and lobbies')
    .requiredOption('--days <n>', 'how long a table has been unchanged', wholeNumber(1, MAX_DAYS))
    .option('--unfinished', 'delete games that were never finished too')
    .option('--guests', 'delete guests of that age who have no table')
    .option('--dry-run', 'only count')
    .addOption(dataSetting())
    .addOption(databaseUrlSetting('the PostgreSQL database, in place of --data'))
    .addHelpText('after', EXAMPLES)
    .action(async (flags: PruneFlags) => {
      if (!flags.databaseUrl) existingSqliteFile(flags.data);
      const { prune } = await import('../server/store/prune.ts');
      const db = await openStorage(flags, { mustBeCurrent: true });
      const before = Date.now() - flags.days * DAY_MS;
      const { tables, guests } = await prune(db, { ...flags, before }).finally(() => db.close());
      console.log(`${flags.dryRun ? 'Would delete' : 'Deleted'} from ${placeOf(flags)}:`);
      console.log(`Tables: ${tables}.${flags.guests ? ` Guests: ${guests}.` : ''}`);
    });
}
