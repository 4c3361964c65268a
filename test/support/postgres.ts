import { inject, test } from 'vitest';
import { startPostgres } from '../../scripts/postgres/start.js';
import { onFileFinished } from './file-ending.ts';

export const hasPostgres = Boolean(inject('postgres'));
export const postgresTest = test.skipIf(!hasPostgres);

let running;

/** The file's own PostgreSQL. Stopping it loses nothing, as the computer itself stays up. */
export function postgres() {
  if (running) return running;
  onFileFinished(async () => {
    const started = running;
    running = undefined;
    await (await started).remove();
  });
  return (running = startPostgres(inject('postgres'), { fsync: 'off', shared_buffers: '16MB' }));
}

export const newDatabaseUrl = async () => (await postgres()).newDatabase();
