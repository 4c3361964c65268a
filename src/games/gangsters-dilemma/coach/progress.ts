// What a change in someone's holdings does for the face-up demands, in words.
import type { Phrase } from '../../../engine/language.ts';
import { canPay, faceUp, lacking } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import type { Demand } from '../edition/types.ts';
import { countLoot } from '../goods.ts';
import type { Player, View } from '../types.ts';

export const wins = (view: View, { score }: Player, { points }: Demand): boolean =>
  score + points >= editionOf(view).winningScore;

/** In dollars: the market's price. Even a free good takes a trip to get. */
export const costOfAGood = (view: View): number => Math.max(1, editionOf(view).prices.buy);

/** In dollars. */
export function distanceTo(view: View, player: Player, demand: Demand): number {
  const { loot, cash } = lacking(player, demand);
  return costOfAGood(view) * countLoot(loot) + cash;
}

/** The nearest of these demands, and of equals the one worth most. */
export const nearest = (
  view: View,
  player: Player,
  demands: readonly Demand[],
): Demand | undefined =>
  demands.toSorted(
    (a, b) => distanceTo(view, player, a) - distanceTo(view, player, b) || b.points - a.points,
  )[0];

interface Change {
  /** What brings it about, as the subject of a sentence. */
  readonly what: Phrase;
  readonly before: Player;
  readonly after: Player;
}

export function completion(view: View, { what, before, after }: Change): Phrase | undefined {
  const completed = faceUp(view).filter((one) => canPay(after, one) && !canPay(before, one));
  const demand = nearest(view, after, completed);
  if (!demand) return undefined;
  return wins(view, after, demand)
    ? { key: 'coach.gain.wins', values: { what } }
    : { key: 'coach.gain.completes', values: { what, points: demand.points } };
}

export function approach(view: View, { what, before, after }: Change): Phrase | undefined {
  const nearer = faceUp(view).filter(
    (one) => distanceTo(view, after, one) < distanceTo(view, before, one),
  );
  const demand = nearest(view, after, nearer);
  return demand && { key: 'coach.gain.nears', values: { what, points: demand.points } };
}
