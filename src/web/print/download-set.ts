import { InputError } from '../../engine/input-error.ts';
import { fileNameOf, type Choices } from '../../paper/order.ts';
import type { Refusal } from '../../table/messages.ts';
import { saveFile } from '../save-file.ts';

/** Long enough to wait behind a full queue. */
const TIMEOUT_MS = 120_000;

async function fetchSet(order: object): Promise<Blob | Refusal> {
  const response = await fetch('/api/print', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(order),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return response.ok ? response.blob() : (response.json() as Promise<Refusal>);
}

/** Has the server make the PDF, and saves it. Any failure is an `InputError`. */
export async function downloadSet(
  game: string,
  edition: object | undefined,
  choices: Choices,
): Promise<void> {
  const answer = await fetchSet({ game, edition, ...choices }).catch((error: Error) =>
    Promise.reject(new InputError('offline', error.message)),
  );
  if ('error' in answer) throw new InputError(answer.error.code, answer.error.message);
  saveFile(answer, fileNameOf(game, choices));
}
