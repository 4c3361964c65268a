import { z } from 'zod';
import { EditionError } from '../../../engine/editions/edition-error.ts';
import type { Editions, Settings } from '../../../engine/editions/editions.ts';
import {
  anyOf,
  byId,
  checked,
  editionName,
  formatOf,
  object,
  whole,
  yesOrNo,
} from '../../../engine/editions/fields.ts';
import { mapValues, merged, without } from '../../../engine/editions/merge.ts';
import { nearestHint } from '../../../engine/names.ts';
import { countLoot, GOODS, lootOf } from '../goods.ts';
import { catalogue } from './catalogue.ts';
import { differences } from './differences.ts';
import { DEMAND_ID, LIMITS, TAKEN_IDS } from './limits.ts';
import { ORIGINAL } from './original.ts';
import { EDITION_FORMAT, type Demand, type Edition } from './types.ts';

const loot = Object.fromEntries(GOODS.map((good) => [good, whole(LIMITS.goods)]));
const prices = { buy: whole(LIMITS.price), sell: whole(LIMITS.price) };
const amounts = { points: whole(LIMITS.points), cash: whole(LIMITS.cash) };

const schema = object({
  format: formatOf(EDITION_FORMAT),
  name: editionName.optional(),
  winningScore: whole(LIMITS.winningScore),
  bribe: whole(LIMITS.bribe),
  prices: object(prices),
  demands: z.record(
    z.string().regex(DEMAND_ID),
    object({ ...amounts, loot: object(loot) }),
    'an object',
  ),
});

function read(given: unknown): Edition {
  const edition = checked(schema, given) as Edition;
  const demands = Object.entries(edition.demands);
  const [least, most] = LIMITS.demands;
  if (demands.length < least || demands.length > most) {
    throw new EditionError(['demands'], `must be ${least} to ${most}, not ${demands.length}`);
  }
  const [free] = demands.find(([, demand]) => countLoot(demand.loot) + demand.cash === 0) ?? [];
  if (free) throw new EditionError(['demands', free], 'must ask for some loot or cash');
  const [taken] = demands.find(([id]) => TAKEN_IDS.includes(id)) ?? [];
  if (taken)
    throw new EditionError(['demands', taken], 'needs another id, since that one is taken');
  return edition;
}

const settings = {
  winningScore: whole(LIMITS.winningScore).describe('The points that win the game.'),
  bribe: whole(LIMITS.bribe).describe('What the cop is paid to look away.'),
  prices: anyOf(prices).describe('What a good costs at a market, and what it fetches.'),
  demands: byId(
    Object.keys(ORIGINAL.demands),
    DEMAND_ID,
    anyOf({
      in: yesOrNo.describe('With false, this demand is left out.'),
      ...amounts,
      loot: anyOf(loot).describe('How many of each good it asks for, beside the cash.'),
    }),
  ).describe(
    "The boss's demands by id, which is made of a to z, digits and hyphens. A new id makes a " +
      'new one:\nparty: {points: 5, cash: 1, loot: {gin: 2}}',
  ),
};

type DemandSettings = Partial<Demand> & { readonly in?: boolean };

function apply(base: Edition, { demands: changes = {}, ...rest }: Settings): unknown {
  const demands = new Map<string, object>(Object.entries(base.demands));
  for (const [id, given] of Object.entries(changes as Record<string, DemandSettings>)) {
    const { in: isIn = true, ...change } = given;
    if (!demands.has(id) && change.points === undefined) {
      const advice = nearestHint(id, Object.keys(base.demands), 'Give it some.');
      throw new EditionError(['demands', id], `is a new demand with no points. ${advice}`);
    }
    if (isIn) demands.set(id, merged(demands.get(id) ?? { loot: lootOf({}), cash: 0 }, change));
    else demands.delete(id);
  }
  return { ...merged(base, rest), demands: Object.fromEntries(demands) };
}

function spellDemand(demand: Demand, id: string): object {
  const original = Object.hasOwn(ORIGINAL.demands, id) ? ORIGINAL.demands[id] : undefined;
  const isSilent = (count: number, good: string): boolean =>
    count === 0 && !original?.loot[good as keyof Demand['loot']];
  return { in: true, ...demand, loot: without(demand.loot, isSilent) };
}

export const editions: Editions<Edition> = {
  game: 'gangsters-dilemma',
  original: ORIGINAL,
  shipped: {},
  read,
  settings,
  apply,
  spell: ({ winningScore, bribe, prices, demands }) => ({
    winningScore,
    bribe,
    prices,
    demands: {
      ...mapValues(ORIGINAL.demands, () => ({ in: false })),
      ...mapValues(demands, spellDemand),
    },
  }),
  differences,
  catalogue,
};
