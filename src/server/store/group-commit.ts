import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';

type Work<Result> = (db: Kysely<Schema>) => Promise<Result>;

interface Write {
  readonly work: Work<unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Writes that arrive together share a transaction, and so one wait for the disk. */
export class GroupCommit {
  private readonly db: Kysely<Schema>;
  private waiting: Write[] = [];

  constructor(db: Kysely<Schema>) {
    this.db = db;
  }

  /** Resolves once the write is committed. */
  write<Result>(work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const isFirst =
        this.waiting.push({ work, resolve: resolve as Write['resolve'], reject }) === 1;
      if (isFirst) setImmediate(() => void this.commit(this.waiting.splice(0)));
    });
  }

  private async commit(writes: Write[]): Promise<void> {
    try {
      const results = await this.db.transaction().execute(async (transaction) => {
        const results: unknown[] = [];
        for (const { work } of writes) results.push(await work(transaction));
        return results;
      });
      writes.forEach(({ resolve }, index) => resolve(results[index]));
    } catch (error) {
      if (writes.length === 1) return writes[0]!.reject(error);
      // One bad write must not fail the others.
      for (const write of writes) await this.commit([write]);
    }
  }
}
