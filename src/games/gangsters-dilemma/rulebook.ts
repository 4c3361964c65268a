// What the rules say, as keys of the catalogue. The rules page and the printed rules both follow it.
import { pointsIn } from './demands.ts';
import { editionOf } from './edition/original.ts';
import type { Demand, WithEdition } from './edition/types.ts';
import * as fixedNumbers from './numbers.ts';

/** Each has a `title` and a `text` under `rules.steps.STEP`. */
export const STEPS = ['plan', 'loot', 'bust', 'interrogation', 'deliver', 'cleanUp'] as const;

export type Step = (typeof STEPS)[number];

/** Each topic's `title` and rules are under `rules.TOPIC`: the designer's, then our house rulings. */
export const TOPICS = {
  answers: {
    original: ['silent', 'ratted', 'allTalk'],
    house: ['oneTalks', 'severalTalk', 'bribe', 'loneTalker', 'secret'],
  },
  looting: { original: [], house: ['order', 'split', 'takings', 'market', 'trade', 'seized'] },
  rest: {
    original: ['start', 'arrest', 'compact'],
    house: ['compactGoods', 'open', 'deliveries', 'deck', 'reopen', 'draw'],
  },
};

/** The values that fill every text under `rules`. */
export function numbersIn(game: WithEdition): Record<string, number> {
  const { winningScore, bribe, prices } = editionOf(game);
  return {
    ...fixedNumbers,
    WINNING_SCORE: winningScore,
    // It picks the goal's plural.
    count: winningScore,
    BRIBE: bribe,
    BUYING_PRICE: prices.buy,
    SELLING_PRICE: prices.sell,
  };
}

/** The deck, from the fewest points up. */
export const demandsByPoints = (game: WithEdition): { points: number; demands: Demand[] }[] =>
  pointsIn(game).map((points) => ({
    points,
    demands: Object.values(editionOf(game).demands).filter((demand) => demand.points === points),
  }));
