// What a caller is told when the fault is ours.
import { BrokenTableError } from '../table/refusals.ts';

interface Failure {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  readonly retryAfter?: number;
}

export const DATABASE_UNAVAILABLE: Failure = {
  status: 503,
  code: 'database-unavailable',
  message: 'The server cannot reach its database. It is safe to try again in a moment.',
  retryAfter: 2,
};

const DISK_FULL: Failure = {
  status: 507,
  code: 'disk-full',
  message: "The server's disk is full or takes no writes. Try again once its host has made room.",
  retryAfter: 30,
};

const BROKEN_TABLE: Failure = {
  status: 500,
  code: 'broken-table',
  message: "This table's stored game is damaged, and the server has logged it. Other tables work.",
};

const OTHER: Failure = {
  status: 500,
  code: 'server-error',
  message: 'The server could not do this, and has logged why. It is safe to try again.',
};

/** SQLite reports a quota as a failed write. The number is PostgreSQL's. */
const FULL_CODES = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)$/;

/** PostgreSQL's are for a connection, a shutdown, a dropped database, no room, and a standby. */
const LOST_CODES =
  /^(SQLITE_BUSY.*|08...|57P0.|3D000|53300|25006|ECONN.+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** The PostgreSQL client gives its own errors no code. */
const LOST_MESSAGES =
  /^(Connection terminated|Query read timeout|timeout (expired|exceeded)|Client (has encountered a connection error|was closed))/;

export function failureOf(error: unknown): Failure {
  if (error instanceof BrokenTableError) return BROKEN_TABLE;
  const { code = '', message = '', syscall } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (FULL_CODES.test(code)) return DISK_FULL;
  const isLost = syscall === 'connect' || LOST_CODES.test(code) || LOST_MESSAGES.test(message);
  return isLost ? DATABASE_UNAVAILABLE : OTHER;
}
