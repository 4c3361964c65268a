import { playsTheSame } from '../../../engine/editions/same.ts';
import { ID } from '../../study/ids.ts';
import type { Change, LabResult } from '../../study/result-types.ts';
import { digitsFor, marginOf, type Words } from '../words.ts';
import { MOST_OF_A_KIND, type Remark } from './finding.ts';

/** A change's two figures and their difference, as text. */
export function figuresOf(
  change: Change,
  words: Words,
): Record<'before' | 'after' | 'difference', string> {
  const scale = change.isRate ? 100 : 1;
  const digits = digitsFor(scale * marginOf(change));
  const write = (value: number): string =>
    change.isRate ? words.percent(value, digits) : words.number(value, digits);
  const gap = words.margin(change, { scale, isSigned: true });
  const difference = change.isRate ? words.t('figure.points', { points: gap }) : gap;
  return { before: write(change.before), after: write(change.after), difference };
}

/** The figure that a designer would aim for, where there is one. */
function idealOf({ group, id }: Change, evenShare: number): number | undefined {
  if (group === 'order' || group === 'characters') return evenShare;
  return id === ID.loops || id === ID.stalls ? 0 : undefined;
}

export function change(result: LabResult, words: Words): Remark[] {
  const { setup, against, changes, evenShare } = result;
  if (!against || changes.length === 0) return [];
  const found = changes.filter(({ flagged }) => flagged).sort((a, b) => a.chance - b.chance);
  if (found.length === 0) {
    const isSame = playsTheSame(words.editionIn(setup), words.editionIn(against));
    const values = { games: words.games(result.games), count: changes.length };
    const text = isSame ? words.t('change.same') : words.t('change.nothing', values);
    return [{ tone: isSame ? 'clear' : 'unsure', text }];
  }

  const aimed = found.filter((one) => idealOf(one, evenShare) !== undefined);
  const others = found.filter((one) => !aimed.includes(one));
  const told = [...aimed.slice(0, MOST_OF_A_KIND), ...others.slice(0, MOST_OF_A_KIND - 1)];
  const remarks = told.map((one): Remark => {
    const values = { name: nameOf(one, words), ...figuresOf(one, words) };
    const ideal = idealOf(one, evenShare);
    // One that has jumped over its ideal may be as far from it as before, for all that we know.
    const gain = Math.abs(one.before - (ideal ?? 0)) - Math.abs(one.after - (ideal ?? 0));
    if (ideal === undefined || Math.abs(gain) < marginOf(one)) {
      return { tone: 'fact', text: words.t('change.moved', values) };
    }
    return gain > 0
      ? { tone: 'clear', text: words.t('change.better', values) }
      : { tone: 'alarm', text: words.t('change.worse', values) };
  });
  const count = found.length - told.length;
  return count > 0
    ? [...remarks, { tone: 'fact', text: words.t('change.more', { count }) }]
    : remarks;
}

function nameOf({ group, name }: Change, words: Words): string {
  if (group === 'game' || group === 'topics') return words.say(name);
  return words.t(group === 'parts' ? 'change.acting' : 'change.winRate', { name });
}
