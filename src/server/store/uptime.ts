import type { Kysely } from 'kysely';
import { GroupCommit } from './group-commit.ts';
import type { Schema } from './schema.ts';

export const BEAT_MS = 5000;

/** A longer wait for a beat means that the computer slept, and the rest of it is not counted. */
const LONGEST_BEAT_MS = BEAT_MS + 1000;

/**
 * A clock that runs only while the server does, so that downtime is charged to nobody. After a crash
 * it goes back to its last beat, which gives players a few seconds more.
 */
export class Uptime {
  private readonly commits: GroupCommit;
  private atLastBeat: number;
  private lastBeat = performance.now();

  private constructor(db: Kysely<Schema>, ms: number) {
    this.commits = new GroupCommit(db);
    this.atLastBeat = ms;
  }

  /** It begins at the date, so that what an earlier version marked as due is in its past. */
  static async resume(db: Kysely<Schema>): Promise<Uptime> {
    const stored = await db.selectFrom('uptime').select('ms').executeTakeFirst();
    const uptime = new Uptime(db, stored?.ms ?? Date.now());
    if (!stored) await uptime.beat();
    return uptime;
  }

  now(): number {
    const elapsed = performance.now() - this.lastBeat;
    return this.atLastBeat + Math.round(Math.min(elapsed, LONGEST_BEAT_MS));
  }

  /** To be called every `BEAT_MS`, and on the way out. */
  beat(): Promise<void> {
    const ms = (this.atLastBeat = this.now());
    this.lastBeat = performance.now();
    return this.commits.write((db) =>
      db
        .insertInto('uptime')
        .values({ id: 1, ms })
        .onConflict((key) => key.column('id').doUpdateSet({ ms }))
        .execute(),
    );
  }
}
