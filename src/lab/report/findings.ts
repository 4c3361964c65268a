import type { LabResult } from '../study/result-types.ts';
import { broken } from './findings/broken.ts';
import { change } from './findings/change.ts';
import { fair } from './findings/fair.ts';
import { QUESTIONS, type Finding, type Remark } from './findings/finding.ts';
import { fun } from './findings/fun.ts';
import type { Words } from './words.ts';

const ANSWERS = { broken, fair, fun, change };

const alarmsFirst = (a: Remark, b: Remark): number =>
  Number(b.tone === 'alarm') - Number(a.tone === 'alarm');

/** What a result means, in plain words. Alarms come first, but a change's verdict leads its details. */
export const findingsOf = (result: LabResult, words: Words): Finding[] =>
  QUESTIONS.flatMap((question) => {
    const remarks = ANSWERS[question](result, words);
    if (question !== 'change') remarks.sort(alarmsFirst);
    return remarks.map((remark) => ({ question, ...remark }));
  });
