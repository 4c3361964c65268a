// Every command loads this as it starts, so it imports nothing but types.
import type { Kysely } from 'kysely';
import type { Hint, Hints } from '../nodes/hint.ts';
import type { Schema } from './schema.ts';

export type Sql = Kysely<Schema>;

/** It may run more than once, so it must change nothing but the database. */
export type Work<Result = unknown> = (transaction: Sql) => Promise<Result>;

export type HintsOf<Result> = (result: Result) => Hint[];

/** A change to a table's own row. A `listing` of `null` leaves the stored one. */
export interface Refiling {
  readonly dueAt: number | null;
  readonly leasedUntil: number;
  readonly listing: string | null;
}

export interface LogRow {
  readonly table: string;
  readonly sequence: number;
  readonly entry: string;
  readonly refiling: Refiling | undefined;
}

/** SQLite or PostgreSQL. A write resolves only once it would survive a crash. */
export interface Database {
  readonly read: Sql;
  /** How nodes reach each other, in a database that several can share. */
  readonly hints?: Hints;
  /** Other nodes get the hints if, and when, the work is committed. */
  write<Result>(work: Work<Result>, hintsOf?: HintsOf<Result>): Promise<Result>;
  /** Nearly every write is one of these, so each database has its own quick way. */
  append(row: LogRow): Promise<void>;
  /** On a busy server, it resolves just before the next commit of appends. */
  nextCommit(): Promise<void> | undefined;
  close(): Promise<void>;
}

export class LaterDatabaseError extends Error {}

export class EarlierDatabaseError extends Error {}

export interface Opening {
  /** For a program that runs beside the server, which may be an earlier version. */
  readonly mustBeCurrent?: boolean;
}
