import i18next from 'i18next';
import { InputError } from '../../engine/input-error.ts';

/** A refusal's code in the reader's language. */
export const problemText = (code: string): string =>
  i18next.t(i18next.exists(`problems.${code}`) ? `problems.${code}` : 'problems.unknown');

export const problems = new EventTarget();

export function showProblem(error: unknown): void {
  if (!(error instanceof InputError)) console.error(error);
  const detail = error instanceof InputError ? error.code : 'unknown';
  problems.dispatchEvent(new CustomEvent('problem', { detail }));
}
