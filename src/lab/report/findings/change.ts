import { playsTheSame } from '../../../engine/editions/same.ts';
import type { Setup } from '../../../engine/game.ts';
import { ID } from '../../study/ids.ts';
import type { Change, LabResult } from '../../study/result-types.ts';
import { digitsFor, marginOf, type Words } from '../words.ts';
import { unevenCharacters, winRateOf } from './characters.ts';
import { MOST_OF_A_KIND, TOLERANCE, type Remark } from './finding.ts';

/** A change's two figures and their difference, as text. */
export function figuresOf(
  change: Change,
  words: Words,
): Record<'before' | 'after' | 'difference', string> {
  const scale = change.isRate ? 100 : 1;
  const digits = digitsFor(scale * marginOf(change));
  const write = (value: number): string => {
    if (change.isRate && change.id !== ID.balance) return words.percent(value, digits);
    return words.number(scale * value, digits);
  };
  const gap = words.margin(change, { scale, isSigned: true });
  const difference = change.isRate ? words.t('figure.points', { points: gap }) : gap;
  return { before: write(change.before), after: write(change.after), difference };
}

/** First whether play ends and whether it is balanced, then who and what is behind that. */
export function change(result: LabResult, words: Words): Remark[] {
  const { setup, against, changes } = result;
  if (!against) return [];
  if (playsTheSame(words.editionIn(setup), words.editionIn(against))) {
    return [{ tone: 'clear', text: words.t('change.same') }];
  }
  const found = changes.filter(({ flagged, id }) => flagged && id !== ID.balance);
  const endings = found.filter(({ id }) => id === ID.loops || id === ID.stalls);
  const winRates = found
    .filter(({ group }) => group === 'order' || group === 'characters')
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const others = found
    .filter((one) => !endings.includes(one) && !winRates.includes(one))
    .sort((a, b) => Number(b.group === 'game') - Number(a.group === 'game') || a.chance - b.chance);

  const added = newcomers(result, against, words);
  if (added.length === 0 && !changes.some(({ flagged }) => flagged)) {
    const values = { games: words.games(result.games), count: changes.length };
    const key = changes.length > 0 ? 'change.nothing' : 'change.tooFew';
    return [{ tone: 'unsure', text: words.t(key, values) }];
  }
  const [rates, rest] = [winRates.slice(0, MOST_OF_A_KIND), others.slice(0, MOST_OF_A_KIND - 1)];
  const count = found.length - endings.length - rates.length - rest.length;
  return [
    ...endings.map((one) => told(one, one.value < 0 ? 'better' : 'worse', words)),
    ...balance(result, words),
    ...added,
    ...rates.map((one) => told(one, directionOf(one, result.evenShare), words)),
    ...rest.map((one) => told(one, 'moved', words)),
    ...(count > 0 ? [{ tone: 'fact' as const, text: words.t('change.more', { count }) }] : []),
  ];
}

const TONES = { better: 'clear', worse: 'alarm', moved: 'fact', unsure: 'unsure' } as const;
type Direction = 'better' | 'worse' | 'moved';

function balance({ changes }: LabResult, words: Words): Remark[] {
  const found = changes.find(({ id }) => id === ID.balance);
  if (!found) return [];
  const direction = found.value < 0 ? 'better' : 'worse';
  const verdict = found.flagged ? direction : 'unsure';
  const figures = words.t('change.balance.figures', figuresOf(found, words));
  return [{ tone: TONES[verdict], text: words.t(`change.balance.${verdict}`, { figures }) }];
}

/** A new character has no earlier figure, and so no difference of its own. */
function newcomers(result: LabResult, against: Setup, words: Words): Remark[] {
  const known = new Set(words.lab.casting?.characters(against).map(({ id }) => id));
  return unevenCharacters(result)
    .filter(({ id }) => !known.has(id))
    .slice(0, MOST_OF_A_KIND)
    .map((character) => {
      const values = { name: character.name, rate: words.rate(winRateOf(character)) };
      return { tone: 'alarm', text: words.t('change.added', values) };
    });
}

function directionOf(winRate: Change, even: number): Direction {
  const [before, after] = [Math.abs(winRate.before - even), Math.abs(winRate.after - even)];
  // One that has jumped over even may be as far from it as before, for all that we know.
  if (Math.abs(before - after) < marginOf(winRate)) return 'moved';
  if (after < before) return 'better';
  return after > TOLERANCE ? 'worse' : 'moved';
}

function told(one: Change, direction: Direction, words: Words): Remark {
  const values = { name: nameOf(one, words), ...figuresOf(one, words) };
  return { tone: TONES[direction], text: words.t(`change.${direction}`, values) };
}

function nameOf({ group, name }: Change, words: Words): string {
  if (group === 'game' || group === 'topics') return words.say(name);
  return words.t(group === 'parts' ? 'change.acting' : 'change.winRate', { name });
}
