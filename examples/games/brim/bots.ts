import type { Bot } from '../../engine/bot.ts';
import { pick } from '../../engine/random.ts';
import { BRIM, brim, FACES } from './rules.ts';
import type { Brim, State } from './types.ts';

/** A point comes first, and then leaving the next player few rolls that fill a jar. */
function worth({ jars, scores }: State, seat: number): number {
  const gifts = FACES.filter((face) => jars.includes(BRIM - face));
  return scores[seat - 1]! - gifts.length / FACES.length;
}

export const normal: Bot<Brim> = {
  choose(decision) {
    const { seat, legal, random } = decision;
    const worths = legal.map((move) => {
      const world = brim.sample(decision.view(), random);
      brim.act(world, seat, move, []);
      return worth(world, seat);
    });
    const best = legal.filter((_, index) => worths[index] === Math.max(...worths));
    return pick(best, random);
  },
};
