// What a choice would bring, worked out with the rules' own functions.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { goodsAt, isMarket } from '../city.ts';
import { canPay, faceUp, lacking } from '../demands.ts';
import { countLoot, lootOf } from '../goods.ts';
import { answersOpenTo, fateOf } from '../interrogation.ts';
import { afterDeal } from '../market.ts';
import { amountOf, itemsOf, inPoints } from '../phrases.ts';
import { shareOf } from '../resolution.ts';
import { playerAt } from '../seats.ts';
import type { Answer, Good, Location, Player, View } from '../types.ts';
import { saidByOthers, type OpenRoom } from './night.ts';
import type { CityScene } from './scene.ts';

/** The points of the best face-up demand that this player can pay, or 0. */
export const bestDelivery = (view: View, player: Player): number =>
  Math.max(0, ...faceUp(view).map((demand) => (canPay(player, demand) ? demand.points : 0)));

export const isWanted = (view: View, player: Player, good: Good): boolean =>
  faceUp(view).some((demand) => lacking(player, demand).loot[good] > 0);

const canGive = (view: View, seat: Seat, answer: Answer): boolean =>
  answersOpenTo(view, seat).includes(answer);

const THEIR_ANSWERS: readonly Answer[] = ['silent', 'talk', 'bribe'];

/** The cases that a suspect must weigh: the others are silent, any of them talks, or all bribe. */
export const casesFor = (view: View, others: readonly Seat[]): Answer[] =>
  THEIR_ANSWERS.filter((answer) => others.every((seat) => canGive(view, seat, answer)));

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
  /** Whether a briber among the silent would make the share larger. */
  readonly mayGrow: boolean;
  readonly bustsThem: boolean;
}

/** What the viewer's answer brings in one case. If that case came true, it counts what was said. */
export function prospectOf(
  view: View,
  room: OpenRoom,
  seat: Seat,
  mine: Answer,
  theirCase: Answer,
): Prospect {
  const others = room.seats.filter((other) => other !== seat);
  const said = saidByOthers(room, seat);
  const isKnown = said !== undefined && caseOf(said) === theirCase;
  const theirs = isKnown ? said : others.map(() => theirCase);

  const upshot = upshotOf(mine, theirs);
  const pile = upshot === 'loots' ? view.cash[room.location - 1]! : 0;
  const looters = 1 + theirs.filter((answer) => answer === mine).length;
  const bribers = others.filter((other) => canGive(view, other, 'bribe')).length;
  const fewestLooters = Math.min(looters, Math.max(2, looters - bribers));
  return {
    upshot,
    share: shareOf(pile, looters),
    mayGrow: !isKnown && shareOf(pile, fewestLooters) > shareOf(pile, looters),
    bustsThem: upshot === 'loots' && mine === 'talk' && !theirs.includes('bribe'),
  };
}

/** What robbing a place would bring the viewer, and what it would risk. */
export function outlookAt({ view, me, names }: CityScene, location: Location): Phrase[] {
  const mine = playerAt(view, me!.seat);
  const goods = goodsAt(view.options, location);
  const cash = view.cash[location - 1]!;
  const points = Math.max(
    ...goods.map((good) => bestDelivery(view, afterDeal(view, mine, 'loot', good))),
  );
  const isOfUse = !isMarket(location) && isWanted(view, mine, goods[0]!);
  const cop = names[view.cop! - 1]!;
  const values = { goods: goods.map((good) => amountOf(good)), cash, ...inPoints(points), cop };
  return [
    isMarket(location) ? 'market' : 'take',
    ...(points > bestDelivery(view, mine) ? ['completes'] : isOfUse ? ['wanted'] : []),
    ...(cash > 0 ? ['cash'] : []),
    ...(countLoot(mine.loot) > 0 ? ['risk'] : []),
  ].map((key) => ({ key: `plan.gangster.${key}`, values }));
}

/** For a screen reader: the haul that an answer's row shows as pictures. */
export function gainsIn(prospect: Prospect, condition: Phrase, goods: readonly Good[]): Phrase[] {
  if (prospect.upshot !== 'loots') return [];
  const good = goods.length === 1 ? amountOf(goods[0]!) : { key: 'dilemma.yourPick' };
  const items = [good, ...itemsOf({ loot: lootOf({}), cash: prospect.share })];
  return [
    { key: 'dilemma.gain', values: { condition, items } },
    ...(prospect.bustsThem ? [{ key: 'dilemma.sinksThem' }] : []),
  ];
}
