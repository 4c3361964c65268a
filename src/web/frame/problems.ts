import i18next from 'i18next';
import { InputError } from '../../engine/input-error.ts';

export const codeOf = (error: unknown): string =>
  error instanceof InputError ? error.code : 'unknown';

/** A refusal's code in the reader's language, from whichever loaded catalogue has it. */
export function problemText(code: string): string {
  const key = `problems.${code}`;
  const ns = [i18next.options.ns ?? []].flat().find((ns) => i18next.exists(key, { ns }));
  return ns ? i18next.t(key, { ns }) : i18next.t('problems.unknown');
}

export const problems = new EventTarget();

export function showProblem(error: unknown): void {
  if (!(error instanceof InputError)) console.error(error);
  problems.dispatchEvent(new CustomEvent('problem', { detail: codeOf(error) }));
}
