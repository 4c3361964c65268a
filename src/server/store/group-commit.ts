import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';

type Work = (db: Kysely<Schema>) => Promise<unknown>;

interface Write {
  readonly work: Work;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Writes that arrive together share a transaction, and so one wait for the disk. */
export class GroupCommit {
  private readonly db: Kysely<Schema>;
  private readonly waiting: Write[] = [];

  constructor(db: Kysely<Schema>) {
    this.db = db;
  }

  /** Resolves once the write is committed. */
  write(work: Work): Promise<void> {
    return new Promise((resolve, reject) => {
      const isFirst = this.waiting.push({ work, resolve, reject }) === 1;
      if (isFirst) setImmediate(() => void this.commit(this.waiting.splice(0)));
    });
  }

  private async commit(writes: Write[]): Promise<void> {
    let running: Write | undefined;
    try {
      await this.db.transaction().execute(async (transaction) => {
        for (running of writes) await running.work(transaction);
        running = undefined;
      });
      for (const { resolve } of writes) resolve();
    } catch (error) {
      // One bad write must not fail the others.
      const others = running ? writes.filter((write) => write !== running) : [];
      for (const write of running ? [running] : writes) write.reject(error);
      if (others.length > 0) await this.commit(others);
    }
  }
}
