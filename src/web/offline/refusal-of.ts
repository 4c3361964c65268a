import { InputError } from '../../engine/input-error.ts';
import type { Refusal } from '../../table/messages.ts';

/** A failure as the server would have told it. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof InputError) return { error: { code: error.code, message: error.message } };
  console.error(error);
  return { error: { code: 'unknown', message: String(error) } };
}
