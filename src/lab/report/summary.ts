import type { LabResult } from '../study/result-types.ts';
import { caveats, circumstances, editionsLine } from './circumstances.ts';
import { findingsOf } from './findings.ts';
import { QUESTIONS, type Finding } from './findings/finding.ts';
import type { Words } from './words.ts';

export const SIGNS: Readonly<Record<Finding['tone'], string>> = {
  alarm: '!',
  clear: '✓',
  unsure: '?',
  fact: '·',
};

/** The report's lead as plain text, for a terminal. */
export function summaryOf(result: LabResult, words: Words): string {
  const findings = findingsOf(result, words);
  const answers = QUESTIONS.flatMap((question) => {
    const lines = findings
      .filter((finding) => finding.question === question)
      .map(({ tone, text }) => `  ${SIGNS[tone]} ${text}`);
    return lines.length > 0 ? ['', words.t(`questions.${question}`), ...lines] : [];
  });
  return [
    `${words.t('title')} · ${editionsLine(result, words)}`,
    circumstances(result, words),
    ...caveats(result, words),
    ...answers,
  ].join('\n');
}
