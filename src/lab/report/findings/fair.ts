import { FALSE_ALARMS, zFor } from '../../stats/chance.ts';
import type { Estimate } from '../../stats/estimate.ts';
import type { CharacterResult, Combination, LabResult } from '../../study/result-types.ts';
import { marginOf, type Words } from '../words.ts';
import { MOST_OF_A_KIND, roundUp, type Remark } from './finding.ts';

/** A win rate this near to even is fair enough, even where it is surely not even. */
export const TOLERANCE = 0.03;
/** Enough games find a real gap four times in five. */
const Z_OF_POWER = 0.84;

export const winRateOf = ({ winRate, interval, games }: CharacterResult): Estimate => ({
  value: winRate,
  interval,
  games,
});

export function fair(result: LabResult, words: Words): Remark[] {
  return [characters, worths, order, combinations].flatMap((part) => part(result, words));
}

/** With nothing flagged, either these rates are all near even or the games are too few to say. */
function allClear(
  { evenShare, comparisons, games }: LabResult,
  words: Words,
  subject: 'order' | 'characters',
  rates: readonly Estimate[],
): Remark {
  const reach = Math.max(...rates.map((rate) => marginOf({ ...rate, value: evenShare })));
  const z = zFor(FALSE_ALARMS / comparisons) + Z_OF_POWER;
  const ownGames = (z * z * evenShare * (1 - evenShare)) / TOLERANCE ** 2;
  const needed = roundUp((ownGames * games) / Math.min(...rates.map((rate) => rate.games)));
  if (reach <= TOLERANCE || needed <= games) {
    const points = words.number(Math.ceil(reach * 1000) / 10, 1);
    return { tone: 'clear', text: words.t(`fair.${subject}.even`, { points }) };
  }
  const values = { needed: words.games(needed), points: TOLERANCE * 100 };
  return { tone: 'unsure', text: words.t(`fair.${subject}.unsure`, values) };
}

const toneOf = (gap: number): Remark['tone'] => (Math.abs(gap) > TOLERANCE ? 'alarm' : 'fact');

function order(result: LabResult, words: Words): Remark[] {
  const { order: places, evenShare } = result;
  if (places.length === 0) return [];
  // Rounded, so that of two sides the one that is ahead is named.
  const gapOf = ({ value }: Estimate): number => Math.round(1e9 * Math.abs(value - evenShare));
  const [place] = places
    .filter(({ flagged }) => flagged)
    .sort((a, b) => gapOf(b) - gapOf(a) || b.value - a.value);
  if (!place) return [allClear(result, words, 'order', places)];
  const values = { name: place.name, rate: words.rate(place), even: words.percent(evenShare) };
  return [{ tone: toneOf(place.value - evenShare), text: words.t('fair.order.uneven', values) }];
}

function characters(result: LabResult, words: Words): Remark[] {
  const { characters: all, evenShare } = result;
  if (all.length === 0) return [];
  const gapOf = ({ winRate }: CharacterResult): number => winRate - evenShare;
  const uneven = all
    .filter((character) => character.flagged && toneOf(gapOf(character)) === 'alarm')
    .sort((a, b) => Math.abs(gapOf(b)) - Math.abs(gapOf(a)));
  if (uneven.length === 0) return [allClear(result, words, 'characters', all.map(winRateOf))];

  const remarks = uneven.slice(0, MOST_OF_A_KIND).map((character): Remark => {
    const values = { name: character.name, rate: words.rate(winRateOf(character)) };
    const text = words.t(gapOf(character) > 0 ? 'fair.strong' : 'fair.weak', values);
    return { tone: 'alarm', text };
  });
  const rest = uneven.slice(MOST_OF_A_KIND).map(({ name }) => name);
  if (rest.length === 0) return remarks;
  const text = words.t('fair.moreUneven', { names: rest, points: TOLERANCE * 100 });
  return [...remarks, { tone: 'alarm', text }];
}

function worths({ characters: all }: LabResult, words: Words): Remark[] {
  const measured = all.flatMap(({ name, worth }) => (worth ? [{ name, ...worth }] : []));
  if (measured.length === 0) return [];
  const sure = measured.filter(({ flagged }) => flagged).sort((a, b) => b.value - a.value);
  if (sure.length === 0) return [{ tone: 'unsure', text: words.t('fair.noWorth') }];
  const best = sure.filter(({ value }) => value > 0).slice(0, 1);
  const harmful = sure.filter(({ value }) => value < 0).slice(-MOST_OF_A_KIND);
  return [...best, ...harmful].map((worth) => {
    const values = { name: worth.name, points: words.points(worth) };
    return worth.value > 0
      ? { tone: 'fact', text: words.t('fair.adds', values) }
      : { tone: 'alarm', text: words.t('fair.costs', values) };
  });
}

function combinations({ characters: all, pairs, matchups }: LabResult, words: Words): Remark[] {
  const names = new Map(all.map(({ id, name }) => [id, name]));
  const sizeOf = ({ value, expected }: Combination): number => Math.abs(value - expected);
  return [
    ...pairs.map((pair) => ({ ...pair, key: 'fair.pair' })),
    ...matchups.map((matchup) => ({ ...matchup, key: 'fair.matchup' })),
  ]
    .filter(({ flagged }) => flagged)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .slice(0, MOST_OF_A_KIND)
    .map((found) => ({
      tone: 'fact',
      text: words.t(found.key, {
        first: names.get(found.ids[0])!,
        second: names.get(found.ids[1])!,
        rate: words.rate(found),
        expected: words.percent(found.expected),
      }),
    }));
}
