import type { LabResult } from '../../study/result-types.ts';
import type { Words } from '../words.ts';
import type { Remark } from './finding.ts';

/** Whether it is fun is for the designer to say, so these are plain facts. */
export function fun(result: LabResult, words: Words): Remark[] {
  const { length, questions, choices, leadChanges, comebacks, stalls } = result;
  const texts: string[] = [];
  if (length.median && length.ninetieth) {
    const median = { key: 'lab.turns', values: { count: length.median.value } };
    const ninetieth = { key: 'lab.turns', values: { count: length.ninetieth.value } };
    texts.push(words.t(stalls?.value ? 'fun.finishedLength' : 'fun.length', { median, ninetieth }));
  }
  if (questions && choices) {
    const values = { questions: words.margin(questions), choices: words.margin(choices) };
    const key = choices.value < questions.value ? 'fun.questions' : 'fun.choices';
    texts.push(words.t(key, { ...values, turn: { key: 'lab.turn' } }));
  }
  if (leadChanges && comebacks) {
    const values = { changes: words.margin(leadChanges), rate: words.rate(comebacks) };
    texts.push(words.t('fun.lead', values));
  }
  return texts.map((text) => ({ tone: 'fact', text }));
}
