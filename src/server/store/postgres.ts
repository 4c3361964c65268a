import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { LostRaceError } from '../../table/refusals.ts';
import { Channel, CHANNEL } from '../nodes/channel.ts';
import type { Hint } from '../nodes/hint.ts';
import { Batches, COMMIT_GAP_MS, type Job } from './batches.ts';
import type { Database, HintsOf, LogRow, Opening, Sql, Work } from './database.ts';
import { migrate } from './migrations.ts';
import { connectionTo, forKysely, openPool } from './postgres-pool.ts';
import type { Schema } from './schema.ts';

/** Any number, as long as every node uses the same. */
const MIGRATION_LOCK = 0x7061726c;

/** A taken key and a deadlock: another node was at the same rows. */
const RACES = ['23505', '40P01'];
const MAX_TRIES = 10;

// One statement, and so one commit and one round trip. The key decides each row's race by itself.
const APPEND = `
  with given as (
    select * from json_to_recordset($1) as given
      ("table" text, sequence integer, entry text, refiling json)
  ), added as (
    insert into entries (table_id, sequence, entry, created_at)
    select "table", sequence, entry, $2 from given
    where (select true from tables where id = "table")
    order by "table"
    on conflict do nothing
    returning table_id, sequence
  ), refiled as (
    update tables set
      due_at = (refiling ->> 'dueAt')::bigint,
      leased_until = (refiling ->> 'leasedUntil')::bigint,
      listing = coalesce(refiling ->> 'listing', listing),
      changed_at = case when refiling ->> 'listing' is null then changed_at else $2 end
    from given
    where id = "table" and refiling is not null and id = any(array(select table_id from added))
  )
  select
    array(select table_id from added) as added,
    (select count(pg_notify('${CHANNEL}', payload)) from unnest($3::text[]) as payload)`;

const sqlOver = (pool: pg.Pool): Sql =>
  new Kysely<Schema>({ dialect: new PostgresDialect({ pool: forKysely(pool) }) });

/** Nodes that start together take turns, from before the migrations' own tables exist. */
async function prepare(url: string, opening: Opening): Promise<void> {
  const db = sqlOver(openPool(connectionTo(url, { isPatient: true })));
  const migrateAlone = async (connection: Sql): Promise<void> => {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(
      connection,
    );
    const encoding = rows[0]!.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
    // A node that is cut off here must not keep the others from starting. PostgreSQL 13 lacks this.
    await sql`select set_config(name, '10s', false) from pg_settings
      where name = 'idle_session_timeout'`.execute(connection);
    await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
    await migrate(connection, opening);
  };
  await db
    .connection()
    .execute(migrateAlone)
    .finally(() => db.destroy());
}

class Postgres implements Database {
  readonly read: Sql;
  readonly hints: Channel;
  private readonly pool: pg.Pool;
  private readonly appends = new Batches<LogRow>((jobs) => this.appendAll(jobs), COMMIT_GAP_MS);

  constructor(connection: pg.ClientConfig) {
    this.pool = openPool(connection);
    this.read = sqlOver(this.pool);
    this.hints = new Channel(
      () => new pg.Client(connection),
      (hints) => this.notify(this.read, hints),
    );
  }

  write<Result>(work: Work<Result>, hintsOf: HintsOf<Result> = () => []): Promise<Result> {
    const workAndTell: Work<Result> = async (transaction) => {
      const result = await work(transaction);
      const all = hintsOf(result);
      if (all.length > 0) await this.notify(transaction, all);
      return result;
    };
    return this.untilUnraced(() => this.read.transaction().execute(workAndTell));
  }

  append(row: LogRow): Promise<void> {
    return this.appends.add(row);
  }

  nextCommit(): Promise<void> | undefined {
    return this.appends.busyUntil;
  }

  async close(): Promise<void> {
    await Promise.all([this.appends.finish(), this.hints.close()]);
    await this.pool.end();
  }

  private async untilUnraced<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await attempt();
      } catch (error) {
        const isRace = error instanceof pg.DatabaseError && RACES.includes(error.code!);
        if (isRace && tries < MAX_TRIES) continue;
        if (!(error instanceof LostRaceError)) this.hints.disownEarlierHints();
        throw error;
      }
    }
  }

  private notify(db: Sql, hints: readonly Hint[]): Promise<unknown> {
    const payloads = sql`unnest(${this.hints.payloadsOf(hints)}::text[])`;
    return sql`select pg_notify(${CHANNEL}, payload) from ${payloads} as payload`.execute(db);
  }

  /** A table has one row here at most, as it makes one change at a time. A loser's hint is true too. */
  private async appendAll(jobs: Job<LogRow, void>[]): Promise<void> {
    const rows = jobs.map(({ item }) => item);
    const hints = rows.map(({ table, sequence }): Hint => ['log', table, sequence]);
    const values = [JSON.stringify(rows), Date.now(), this.hints.payloadsOf(hints)];
    const result = await this.untilUnraced(() =>
      this.pool.query<{ added: string[] }>({ name: 'append', text: APPEND, values }),
    );
    const added = new Set(result.rows[0]!.added);
    for (const { item, resolve, reject } of jobs) {
      if (added.delete(item.table)) resolve();
      else reject(new LostRaceError());
    }
  }
}

export async function openPostgres(url: string, opening: Opening = {}): Promise<Database> {
  await prepare(url, opening);
  return new Postgres(connectionTo(url));
}
