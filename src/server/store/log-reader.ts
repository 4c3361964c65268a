import { sql } from 'kysely';
import type { TableEntry } from '../../table/entries.ts';
import { BrokenTableError } from '../../table/refusals.ts';
import type { TableStore } from '../../table/services.ts';
import { Batches, type Job } from './batches.ts';
import type { Database, Sql } from './database.ts';

/** A table with no later entry has one row, of nulls. */
interface Row {
  readonly game: string;
  readonly sequence: number | null;
  readonly entry: string | null;
}

export function parseStored<Value>(id: string, text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch (cause) {
    throw new BrokenTableError(id, cause);
  }
}

const readOne = (db: Sql, id: string, after: number): Promise<Row[]> =>
  db
    .selectFrom('tables')
    .leftJoin('entries', (join) => join.onRef('table_id', '=', 'id').on('sequence', '>', after))
    .select(['game', 'sequence', 'entry'])
    .where('id', '=', id)
    .orderBy('sequence')
    .execute();

/** PostgreSQL only. Another node's commit names many tables, and one query catches up on them all. */
async function readMany(db: Sql, jobs: Job<[id: string, after: number], Row[]>[]): Promise<void> {
  const [ids, afters] = [jobs.map(({ item }) => item[0]), jobs.map(({ item }) => item[1])];
  const { rows } = await sql<Row & { place: number }>`
    select place, log.*
    from unnest(${ids}::text[], ${afters}::integer[]) with ordinality as asked (id, after, place),
    lateral (
      select game, sequence, entry
      from tables left join entries on table_id = asked.id and sequence > after
      where tables.id = asked.id
      order by sequence
    ) as log
    order by place, sequence`.execute(db);
  const found = jobs.map((): Row[] => []);
  for (const row of rows) found[row.place - 1]!.push(row);
  jobs.forEach(({ resolve }, index) => resolve(found[index]!));
}

export function logReader({ read, hints }: Database): TableStore['load'] {
  const catchUps = hints && new Batches<[string, number], Row[]>((jobs) => readMany(read, jobs), 0);
  return async (id, after) => {
    const rows = await (catchUps && after > 0
      ? catchUps.add([id, after])
      : readOne(read, id, after));
    const entries = rows.flatMap(({ sequence, entry }, index) => {
      if (entry === null) return [];
      if (sequence !== after + index + 1) throw new BrokenTableError(id, 'Its log has a gap.');
      return parseStored<TableEntry>(id, entry);
    });
    return rows[0] && { game: rows[0].game, entries };
  };
}
