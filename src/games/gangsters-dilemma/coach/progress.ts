// What a change in someone's holdings does for the face-up demands, in words.
import type { Phrase } from '../../../engine/language.ts';
import { canPay, demandOf, lacking } from '../demands.ts';
import { countLoot } from '../goods.ts';
import { BUYING_PRICE, WINNING_SCORE } from '../numbers.ts';
import type { DemandId, Player, View } from '../types.ts';

export const pointsOf = (id: DemandId): number => demandOf(id).points;

export const wins = ({ score }: Player, id: DemandId): boolean =>
  score + pointsOf(id) >= WINNING_SCORE;

/** In dollars, with goods at the market's price. */
export function distanceTo(player: Player, id: DemandId): number {
  const { loot, cash } = lacking(player, id);
  return BUYING_PRICE * countLoot(loot) + cash;
}

/** The nearest of these demands, and of equals the one worth most. */
export const nearest = (player: Player, ids: readonly DemandId[]): DemandId | undefined =>
  ids.toSorted(
    (a, b) => distanceTo(player, a) - distanceTo(player, b) || pointsOf(b) - pointsOf(a),
  )[0];

export interface Change {
  /** What brings it about, as the subject of a sentence. */
  readonly what: Phrase;
  readonly before: Player;
  readonly after: Player;
}

export function completion(view: View, { what, before, after }: Change): Phrase | undefined {
  const completed = view.demands.filter((id) => canPay(after, id) && !canPay(before, id));
  const id = nearest(after, completed);
  if (!id) return undefined;
  return wins(after, id)
    ? { key: 'coach.gain.wins', values: { what } }
    : { key: 'coach.gain.completes', values: { what, points: pointsOf(id) } };
}

export function approach(view: View, { what, before, after }: Change): Phrase | undefined {
  const nearer = view.demands.filter((id) => distanceTo(after, id) < distanceTo(before, id));
  const id = nearest(after, nearer);
  return id ? { key: 'coach.gain.nears', values: { what, points: pointsOf(id) } } : undefined;
}
