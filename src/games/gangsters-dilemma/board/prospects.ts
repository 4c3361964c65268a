// What a choice would bring, worked out with the rules' own functions.
import type { Seat } from '../../../engine/game.ts';
import { canPay, demandOf, lacking } from '../demands.ts';
import { answersOpenTo, fateOf, type Room } from '../interrogation.ts';
import { shareOf } from '../resolution.ts';
import { playerAt } from '../seats.ts';
import type { Answer, Good, Player, View } from '../types.ts';

/** The points of the best face-up demand that this player can pay, or 0. */
export const bestDelivery = ({ demands }: View, player: Player): number =>
  Math.max(0, ...demands.filter((id) => canPay(player, id)).map((id) => demandOf(id).points));

export const isWanted = ({ demands }: View, player: Player, good: Good): boolean =>
  demands.some((id) => lacking(player, id).loot[good] > 0);

const THEIR_ANSWERS: readonly Answer[] = ['silent', 'talk', 'bribe'];

/** The cases that a suspect must weigh: the others are silent, any of them talks, or all bribe. */
export const casesFor = (view: View, others: readonly Seat[]): Answer[] =>
  THEIR_ANSWERS.filter((answer) =>
    others.every((seat) => answersOpenTo(playerAt(view, seat)).includes(answer)),
  );

/** The case that these answers fall under. */
export const caseOf = (theirs: readonly Answer[]): Answer =>
  (['talk', 'silent'] as const).find((answer) => theirs.includes(answer)) ?? 'bribe';

/** A fate without its cause. */
export type Upshot = 'loots' | 'pays' | 'busted';

export function upshotOf(mine: Answer, theirs: readonly Answer[]): Upshot {
  const fate = fateOf(mine, theirs);
  return fate === 'loots' || fate === 'pays' ? fate : 'busted';
}

export interface Prospect {
  readonly upshot: Upshot;
  /** The cash that comes with the loot. */
  readonly share: number;
  readonly bustsThem: boolean;
}

export function prospectOf(view: View, room: Room, mine: Answer, theirs: Answer): Prospect {
  const upshot = upshotOf(mine, [theirs]);
  const looters = mine === theirs ? room.seats.length : 1;
  return {
    upshot,
    share: upshot === 'loots' ? shareOf(view.cash[room.location - 1]!, looters) : 0,
    bustsThem: upshot === 'loots' && mine === 'talk',
  };
}
