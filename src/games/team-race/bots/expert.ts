import type { Net } from '../../../bots/net.ts';
import { unpackNet } from '../../../bots/weights.ts';
import type { Bot } from '../../../engine/bot.ts';
import type { TeamRace } from '../types.ts';
import { heaviest, weigh, type Effort } from './search/weigh.ts';
import { valuerFor } from './value/valuer.ts';
import { weights } from './weights/value.weights.ts';

const EFFORT: Effort = { work: 1500, mostWorlds: 16, shortlist: 4 };

export const net: Net = unpackNet(weights);

/** Tries its moves in sampled worlds, and takes the one that gives its team the best chance. */
export const expert: Bot<TeamRace> = {
  choose(decision) {
    const valuer = valuerFor(net, decision.view().edition, { hands: true });
    return decision.legal[heaviest(weigh(valuer, decision, EFFORT))]!;
  },
};
