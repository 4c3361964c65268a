import { InputError } from '../engine/input-error.ts';
import type { Refusal } from '../table/messages.ts';

const TIMEOUT_MS = 15_000;

/** Calls the server. Any failure is an `InputError`, whose code the catalogue can put in words. */
export async function api<Answer = unknown>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  body: object = {},
): Promise<Answer> {
  const content = { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await fetch(`/api${path}`, { method, signal, ...(method !== 'GET' && content) })
    .then((response) => response.json() as Promise<Answer & object>)
    .catch((error: Error) => Promise.reject(new InputError('offline', error.message)));
  if (!('error' in answer)) return answer;
  const { code, message } = (answer as Refusal).error;
  throw new InputError(code, message);
}
