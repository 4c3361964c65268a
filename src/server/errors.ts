import { InputError } from '../engine/input-error.ts';
import type { Refusal } from '../table/messages.ts';
import { MAX_BODY_BYTES } from './limits.ts';

/** Any other refusal is a 400. */
const CODES_BY_STATUS: Readonly<Record<number, readonly string[]>> = {
  401: ['no-token', 'bad-token'],
  403: ['not-host', 'not-seated', 'not-your-seat', 'wrong-origin'],
  404: ['no-such-table', 'no-such-seat', 'no-such-route'],
  409: [
    'already-answered',
    'already-started',
    'game-over',
    'not-asked',
    'not-over',
    'not-started',
    'seat-taken',
    'seats-empty',
    'table-full',
    'too-many-people',
  ],
  429: ['too-fast'],
};

const FRAMEWORK_ERRORS: Readonly<Record<number, Refusal['error']>> = {
  413: { code: 'too-large', message: `A request's body may be at most ${MAX_BODY_BYTES} bytes.` },
  415: { code: 'not-json', message: 'Send JSON, with "Content-Type: application/json".' },
};

const OUR_FAULT = {
  code: 'server-error',
  message: 'The server could not do this, and has logged why. It is safe to try again.',
};

/** What to tell the sender about an error. Ours go to `report`, and their details stay private. */
export function explain(
  error: unknown,
  report: (error: unknown) => void,
): { status: number; refusal: Refusal } {
  if (error instanceof InputError) {
    const { code, message } = error;
    const [status = 400] =
      Object.entries(CODES_BY_STATUS).find(([, codes]) => codes.includes(code)) ?? [];
    return { status: Number(status), refusal: { error: { code, message } } };
  }

  const { statusCode: status = 500, message } = error as Error & { statusCode?: number };
  if (status < 500) {
    return {
      status,
      refusal: { error: FRAMEWORK_ERRORS[status] ?? { code: 'bad-request', message } },
    };
  }
  report(error);
  return { status: 500, refusal: { error: OUR_FAULT } };
}
