import { FALSE_ALARMS, zFor } from '../../stats/chance.ts';
import type { Estimate } from '../../stats/estimate.ts';
import type { Combination, LabResult } from '../../study/result-types.ts';
import { marginOf, type Words } from '../words.ts';
import { furthestFrom, isOffBecauseOf, unevenCharacters, winRateOf } from './characters.ts';
import { MOST_OF_A_KIND, roundUp, someNames, TOLERANCE, type Remark } from './finding.ts';

/** Enough games find a real gap four times in five. */
const Z_OF_POWER = 0.84;

export function fair(result: LabResult, words: Words): Remark[] {
  return [characters, unplayed, worths, order, combinations].flatMap((part) => part(result, words));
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
  const [place] = places
    .filter(({ flagged }) => flagged)
    .sort((a, b) => furthestFrom(evenShare)(a.value, b.value));
  if (!place) return [allClear(result, words, 'order', places)];
  const values = { name: place.name, rate: words.rate(place), even: words.percent(evenShare) };
  return [{ tone: toneOf(place.value - evenShare), text: words.t('fair.order.uneven', values) }];
}

function characters(result: LabResult, words: Words): Remark[] {
  const { characters: all, evenShare } = result;
  if (all.length === 0) return [];
  const found = unevenCharacters(result);
  const [worst] = found;
  if (!worst) return [allClear(result, words, 'characters', all.map(winRateOf))];
  const dragged = found.filter((character) => isOffBecauseOf(worst, character, result));
  const uneven = found.filter((character) => !dragged.includes(character));

  const remarks = uneven.slice(0, MOST_OF_A_KIND).map((character): Remark => {
    const values = { name: character.name, rate: words.rate(winRateOf(character)) };
    const text = words.t(character.winRate > evenShare ? 'fair.strong' : 'fair.weak', values);
    return { tone: 'alarm', text };
  });
  const rest = uneven.slice(MOST_OF_A_KIND).map(({ name }) => name);
  if (rest.length > 0) {
    const text = words.t('fair.moreUneven', { names: rest, points: TOLERANCE * 100 });
    remarks.push({ tone: 'alarm', text });
  }
  if (dragged.length > 0) {
    const values = { name: worst.name, names: dragged.map(({ name }) => name) };
    remarks.push({ tone: 'fact', text: words.t('fair.dragged', values) });
  }
  return remarks;
}

/** Bots that draft may never take some characters, and then nothing above speaks for those. */
function unplayed({ characters: played, setup }: LabResult, words: Words): Remark[] {
  const all = words.lab.casting?.characters(setup) ?? [];
  const missing = all.filter(({ id }) => !played.some((character) => character.id === id));
  if (played.length === 0 || missing.length === 0) return [];
  return [{ tone: 'unsure', text: words.t('fair.unplayed', { names: someNames(missing, words) }) }];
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
