import { sql } from 'kysely';
import type { Database } from './database.ts';

export const BEAT_MS = 5000;

/** A longer wait for a beat means that the computer slept, and the rest of it is not counted. */
const LONGEST_BEAT_MS = BEAT_MS + 1000;

/**
 * A clock that runs only while moves can be stored, so that downtime is charged to nobody. After a
 * crash it goes back to its last beat, which gives players a few seconds more. Of several nodes'
 * clocks, the one furthest ahead counts.
 */
export class Uptime {
  private readonly db: Database;
  private atLastBeat: number;
  private lastBeat = performance.now();
  private beating: Promise<void> | undefined;

  private constructor(db: Database, ms: number) {
    this.db = db;
    this.atLastBeat = ms;
  }

  /** It begins at the date, so that what an earlier version marked as due is in its past. */
  static async resume(db: Database): Promise<Uptime> {
    const stored = await db.read.selectFrom('uptime').select('ms').executeTakeFirst();
    const uptime = new Uptime(db, stored?.ms ?? Date.now());
    if (!stored) await uptime.beat();
    return uptime;
  }

  now(): number {
    return Math.floor(this.atLastBeat + this.sinceLastBeat());
  }

  /** Takes in another node's time. */
  hear(ms: number): void {
    this.atLastBeat += Math.max(0, ms - this.now());
  }

  /** Other nodes may have gone on without it, and the next beat will tell. */
  get hasStopped(): boolean {
    return this.sinceLastBeat() === LONGEST_BEAT_MS;
  }

  /** To be called every `BEAT_MS` at least, and on the way out. */
  beat(): Promise<void> {
    return (this.beating ??= this.store().finally(() => (this.beating = undefined)));
  }

  private async store(): Promise<void> {
    const ms = this.now();
    const later = sql<number>`case when uptime.ms > excluded.ms then uptime.ms else excluded.ms end`;
    const stored = await this.db.write((db) =>
      db
        .insertInto('uptime')
        .values({ id: 1, ms })
        .onConflict((key) => key.column('id').doUpdateSet({ ms: later }))
        .returning('ms')
        .executeTakeFirstOrThrow(),
    );
    this.atLastBeat += this.sinceLastBeat();
    this.lastBeat = performance.now();
    this.hear(stored.ms);
  }

  private sinceLastBeat(): number {
    return Math.min(performance.now() - this.lastBeat, LONGEST_BEAT_MS);
  }
}
