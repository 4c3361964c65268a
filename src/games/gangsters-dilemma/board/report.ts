// What a round did to each player, for the morning paper.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { demandOf } from '../demands.ts';
import type { WithEdition } from '../edition/types.ts';
import { atPlace, itemsOf, thePlace } from '../phrases.ts';
import type { Event } from '../types.ts';
import { bustOf, ofType, roomOf, roomsIn } from './night.ts';
import { changeFor, ITEMS, type Amounts } from './transfers.ts';

interface Report {
  readonly role: 'cop' | 'busted' | 'free';
  readonly deed: Phrase;
  /** What was delivered is no loss, so a delivery shows only as its points. */
  readonly gained: Amounts;
  readonly lost: Amounts;
}

export function reportOn(
  game: WithEdition,
  seat: Seat,
  night: readonly Event[],
  names: readonly string[],
): Report {
  const inTheCity = night.filter(({ type }) => type !== 'deliver');
  const change = {
    ...changeFor(game, seat, inTheCity),
    points: changeFor(game, seat, night).points,
  };
  const part = (sign: number): Amounts =>
    Object.fromEntries(
      ITEMS.filter((item) => change[item] * sign > 0).map((item) => [item, change[item] * sign]),
    );
  const { role, deed } = whatBefell(seat, night, names);
  const delivery = ofType(night, 'deliver').find((event) => event.seat === seat);
  const items = delivery && itemsOf(demandOf(game, delivery.demand));
  return {
    role,
    deed: items ? { key: 'paper.delivered', values: { deed, items } } : deed,
    gained: part(1),
    lost: part(-1),
  };
}

function whatBefell(
  seat: Seat,
  night: readonly Event[],
  names: readonly string[],
): Pick<Report, 'role' | 'deed'> {
  const location = ofType(night, 'visit').find((visit) => visit.seat === seat)?.location;
  if (location === undefined) {
    const count = ofType(night, 'bust').length;
    return {
      role: 'cop',
      deed: { key: `paper.${count > 0 ? 'arrests' : 'noArrest'}`, values: { count } },
    };
  }

  const bust = bustOf(night, seat);
  const talkers = bust?.talkers.map((talker) => names[talker - 1]!) ?? [];
  const values = { the: thePlace(location), at: atPlace(location), talkers };
  if (bust) return { role: 'busted', deed: { key: `paper.busted.${bust.cause}`, values } };

  const room = roomOf(roomsIn(night), seat);
  const answer = room?.answers![room.seats.indexOf(seat)];
  return { role: 'free', deed: { key: `paper.free.${answer ?? 'unseen'}`, values } };
}

/** Tells the one who was busted why, and what it cost. */
export function explainBust(bust: Event<'bust'>, names: readonly string[]): Phrase {
  const items = itemsOf(bust);
  const values = {
    at: atPlace(bust.location),
    cop: names[bust.cop - 1]!,
    talkers: bust.talkers.map((talker) => names[talker - 1]!),
    items,
  };
  const why = { key: `verdict.why.${bust.cause}`, values };
  const loss = { key: items.length > 0 ? 'verdict.loss' : 'verdict.noLoss', values };
  return { key: 'verdict.text', values: { why, loss } };
}
