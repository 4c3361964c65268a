import type { Bot } from '../../../engine/bot.ts';
import { pick } from '../../../engine/random.ts';
import type { TeamRace } from '../types.ts';
import { bestOf } from './judge.ts';

/** Follows each move's chain and takes the best for its team. It drafts by lot, for variety. */
export const normal: Bot<TeamRace> = {
  choose(decision) {
    const { seat, legal, random } = decision;
    if (legal[0]!.verb === 'pick') return pick(legal, random);
    return legal.length === 1 ? legal[0]! : bestOf(decision.view(), seat, legal);
  },
};
