import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { InputError } from '../engine/input-error.ts';
import type { Refusal } from '../table/messages.ts';
import { failureOf } from './failures.ts';
import { STATUSES } from './statuses.ts';

const FRAMEWORK_ERRORS: Readonly<Record<number, Refusal['error']>> = {
  431: { code: 'too-large', message: "The request's address and headers are too long." },
  415: { code: 'not-json', message: 'Send JSON, with "Content-Type: application/json".' },
};

const frameworkRefusal = (status: number, message: string): Refusal => ({
  error: FRAMEWORK_ERRORS[status] ?? { code: 'bad-request', message },
});

/** A refusal that brings its own status, and perhaps the seconds to wait. */
export class StatusError extends InputError {
  readonly status: number;
  readonly retryAfter: number | undefined;

  constructor(status: number, code: string, message: string, retryAfter?: number) {
    super(code, message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

interface Explained {
  readonly status: number;
  readonly refusal: Refusal;
  readonly retryAfter?: number | undefined;
}

interface Listeners {
  readonly report: (error: unknown) => void;
  readonly metrics: { countRefusal(code: string): void };
}

/** Only these are counted. On a quiet server, the count of any other could tell of a secret move. */
const LIMIT_CODES = /^too-(fast|large|deep|many-(tables|sockets|guesses|changes))$|-busy$/;

/** What to tell the sender about an error. Ours go to `report`, and their details stay private. */
export function explain(error: unknown, { report, metrics }: Listeners): Explained {
  const refused = refusalOf(error);
  if (refused) {
    const { code } = refused.refusal.error;
    if (LIMIT_CODES.test(code)) metrics.countRefusal(code);
    return refused;
  }
  report(error);
  const { status, code, message, retryAfter } = failureOf(error);
  return { status, refusal: { error: { code, message } }, retryAfter };
}

function refusalOf(error: unknown): Explained | undefined {
  if (error instanceof InputError) {
    const { code, message, ...own } = error as InputError & Partial<StatusError>;
    const status = own.status ?? STATUSES[code] ?? 400;
    const refusal = { error: { code, message } };
    return { status, refusal, retryAfter: own.retryAfter ?? (status === 429 ? 1 : undefined) };
  }
  const { statusCode: status = 500, message } = error as Error & { statusCode?: number };
  return status < 500 ? { status, refusal: frameworkRefusal(status, message) } : undefined;
}

/** Answers what is too broken or too slow to become a request at all. */
export function refuseConnection(error: Error & { code: string }, socket: Duplex): void {
  const status = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 }[error.code] ?? 400;
  refuseOnSocket(socket, { status, refusal: frameworkRefusal(status, error.message) });
}

export function refuseOnSocket(socket: Duplex, { status, refusal, retryAfter }: Explained): void {
  const body = JSON.stringify(refusal);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(retryAfter === undefined ? [] : [`Retry-After: ${Math.ceil(retryAfter)}`]),
  ];
  socket.on('error', () => {});
  if (socket.writable) socket.write([...head, '', body].join('\r\n'));
  socket.destroy();
}
