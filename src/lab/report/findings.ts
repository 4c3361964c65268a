import type { LabResult } from '../study/result-types.ts';
import { broken } from './findings/broken.ts';
import { change } from './findings/change.ts';
import { fair } from './findings/fair.ts';
import { QUESTIONS, type Finding } from './findings/finding.ts';
import { fun } from './findings/fun.ts';
import type { Words } from './words.ts';

const ANSWERS = { broken, fair, fun, change };

/** What a result means, in plain words. Under each question, alarms come first. */
export const findingsOf = (result: LabResult, words: Words): Finding[] =>
  QUESTIONS.flatMap((question) =>
    ANSWERS[question](result, words)
      .map((remark) => ({ question, ...remark }))
      .sort((a, b) => Number(b.tone === 'alarm') - Number(a.tone === 'alarm')),
  );
