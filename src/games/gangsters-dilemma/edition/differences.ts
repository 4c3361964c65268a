import { changesIn, grouped, listLine, numberLine } from '../../../engine/editions/differing.ts';
import { isSame } from '../../../engine/editions/same.ts';
import type { Phrase } from '../../../engine/language.ts';
import { itemsOf } from '../phrases.ts';
import { ORIGINAL } from './original.ts';
import type { Demand, Edition } from './types.ts';

/** "2 gin + $3", which stays in one piece in a list of demands. */
const costOf = (demand: Demand): Phrase =>
  itemsOf(demand).reduce((some, more) => ({ key: 'differences.plus', values: { some, more } }));

const cardOf = (demand: Demand): Phrase => ({
  key: 'differences.demand',
  values: { cost: costOf(demand), count: demand.points },
});

function demandLines(edition: Edition, from: Edition): Phrase[] {
  const changes = changesIn(edition.demands, from.demands);
  const added = changes.flatMap(({ now, was }) => (was ? [] : now!));
  const dropped = changes.flatMap(({ now, was }) => (now ? [] : was!));
  const kept = changes.flatMap(({ now, was }) => (now && was ? { now, was } : []));
  const revalued = kept.filter(({ now, was }) => isSame({ ...now, points: was.points }, was));
  const recast = kept.filter((change) => !revalued.includes(change));
  return [
    ...grouped(revalued, ({ now, was }) => `${now.points} ${was.points}`).map((alike) => ({
      key: 'differences.worth',
      values: {
        count: alike[0]!.now.points,
        was: alike[0]!.was.points,
        things: alike.map(({ now }) => costOf(now)),
      },
    })),
    ...recast.map(({ now, was }) => ({
      key: 'differences.recast',
      values: { now: cardOf(now), was: cardOf(was) },
    })),
    ...listLine('differences.added', added.map(cardOf)),
    ...listLine('differences.dropped', dropped.map(cardOf)),
  ];
}

export const differences = (edition: Edition, from = ORIGINAL): Phrase[] => [
  ...numberLine('differences.winningScore', edition.winningScore, from.winningScore),
  ...numberLine('differences.bribe', edition.bribe, from.bribe),
  ...numberLine('differences.buy', edition.prices.buy, from.prices.buy),
  ...numberLine('differences.sell', edition.prices.sell, from.prices.sell),
  ...demandLines(edition, from),
];
