import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { InputError } from '../engine/input-error.ts';
import type { Refusal } from '../table/messages.ts';
import type { RefusalCode } from '../table/refusals.ts';

const TABLE_STATUSES: Record<RefusalCode, number> = {
  'not-host': 403,
  'not-seated': 403,
  'not-your-seat': 403,
  'no-such-seat': 404,
  'no-such-table': 404,
  'which-seat': 400,
  'no-such-offer': 404,
  'already-answered': 409,
  'already-seated': 409,
  'bot-has-seat': 409,
  'name-taken': 409,
  'hints-off': 409,
  'no-choice': 409,
  'no-clock': 409,
  'not-a-person': 409,
  'player-present': 409,
  'table-moved': 409,
  'too-many-waiting': 409,
  'queued-too-often': 409,
  'no-stand-ins': 409,
  'clock-decides': 409,
  'already-started': 409,
  'fixed-position': 409,
  'game-over': 409,
  'no-standing-answers': 409,
  'not-asked': 409,
  'not-over': 409,
  'not-started': 409,
  'seat-taken': 409,
  'seats-empty': 409,
  'standing-off': 409,
  'table-full': 409,
  'too-many-changes': 409,
  'too-many-people': 409,
};

/** Any other refusal is a 400. */
const STATUSES: Readonly<Record<string, number>> = {
  ...TABLE_STATUSES,
  'no-token': 401,
  'bad-token': 401,
  'wrong-origin': 403,
  'no-such-route': 404,
  'too-fast': 429,
};

const FRAMEWORK_ERRORS: Readonly<Record<number, Refusal['error']>> = {
  431: { code: 'too-large', message: "The request's address and headers are too long." },
  415: { code: 'not-json', message: 'Send JSON, with "Content-Type: application/json".' },
};

const frameworkRefusal = (status: number, message: string): Refusal => ({
  error: FRAMEWORK_ERRORS[status] ?? { code: 'bad-request', message },
});

const OUR_FAULT = {
  code: 'server-error',
  message: 'The server could not do this, and has logged why. It is safe to try again.',
};

/** A refusal that brings its own status, and for a 429 the seconds to wait. */
export class StatusError extends InputError {
  readonly status: number;
  readonly retryAfter: number | undefined;

  constructor(status: number, code: string, message: string, retryAfter?: number) {
    super(code, message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

/** What to tell the sender about an error. Ours go to `report`, and their details stay private. */
export function explain(
  error: unknown,
  report: (error: unknown) => void,
): { status: number; refusal: Refusal } {
  if (error instanceof InputError) {
    const { code, message } = error;
    const status = error instanceof StatusError ? error.status : (STATUSES[code] ?? 400);
    return { status, refusal: { error: { code, message } } };
  }

  const { statusCode: status = 500, message } = error as Error & { statusCode?: number };
  if (status < 500) return { status, refusal: frameworkRefusal(status, message) };
  report(error);
  return { status: 500, refusal: { error: OUR_FAULT } };
}

/** Answers what is too broken or too slow to become a request at all. */
export function refuseConnection(error: Error & { code: string }, socket: Duplex): void {
  const status = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 }[error.code] ?? 400;
  const body = JSON.stringify(frameworkRefusal(status, error.message));
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write([...head, '', body].join('\r\n'));
  socket.destroy();
}
