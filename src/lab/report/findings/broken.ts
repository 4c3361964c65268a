import { FALSE_ALARMS } from '../../stats/chance.ts';
import { ID } from '../../study/ids.ts';
import type { LabResult } from '../../study/result-types.ts';
import { RAREST } from '../../study/result.ts';
import type { Words } from '../words.ts';
import { MOST_OF_A_KIND, roundUp, someNames, type Remark } from './finding.ts';

/** A fault that may still strike this share of games has not been ruled out. */
const STILL_LIKELY = 0.1;

export function broken(result: LabResult, words: Words): Remark[] {
  return [...endings(result, words), ...idleParts(result, words)];
}

/** One loop or stall is proof, so these need no test. */
function endings({ loops, stalls, games, records }: LabResult, words: Words): Remark[] {
  if (!loops || !stalls) return [];
  const remarks: Remark[] = [];
  const cause = records.find(({ id }) => id === ID.loops)?.cause;
  if (cause) {
    const text = words.t('broken.loops', { rate: words.rate(loops), cause });
    remarks.push({ tone: 'alarm', text, record: ID.loops });
  }
  if (stalls.value > 0) {
    const text = words.t('broken.stalls', { rate: words.rate(stalls) });
    remarks.push({ tone: 'alarm', text, record: ID.stalls });
  }
  if (remarks.length > 0) return remarks;
  if (stalls.interval[1] > STILL_LIKELY) {
    return [{ tone: 'unsure', text: words.t('broken.endsSoFar', { games: words.games(games) }) }];
  }
  const oneIn = words.number(Math.floor(1 / stalls.interval[1]));
  return [{ tone: 'clear', text: words.t('broken.ends', { games: words.games(games), oneIn }) }];
}

function idleParts({ parts, games, comparisons, setup }: LabResult, words: Words): Remark[] {
  const idle = parts.filter(({ value }) => value === 0);
  if (idle.length === 0) {
    const isAll = parts.length === words.lab.parts(setup).length;
    return isAll ? [{ tone: 'clear', text: words.t('lab.allAct') }] : [];
  }
  const never = idle.filter(({ flagged }) => flagged);
  const remarks = never.slice(0, MOST_OF_A_KIND).map((part): Remark => {
    const text = words.t('broken.never', { name: part.name, games: words.games(part.games) });
    return { tone: 'alarm', text, record: ID.part(part.id) };
  });
  if (never.length > MOST_OF_A_KIND) {
    const text = words.t('broken.moreNever', { count: never.length - MOST_OF_A_KIND });
    remarks.push({ tone: 'alarm', text });
  }

  const unseen = idle.filter(({ flagged }) => !flagged);
  if (unseen.length === 0) return remarks;
  const ownGames = Math.log(FALSE_ALARMS / comparisons) / Math.log(1 - RAREST);
  const needed = roundUp((ownGames * games) / Math.min(...unseen.map((part) => part.games)));
  const names = someNames(unseen, words);
  const text = words.t('broken.unseen', { names, needed: words.games(needed) });
  return [...remarks, { tone: 'unsure', text }];
}
