import type { TFunction } from 'i18next';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';

/** A game that seats many bots gives each pawn a nickname. Otherwise a bot goes by its kind. */
export const nameOf = (t: TFunction, game: string, { name, bot, pawn }: SeatView): string =>
  bot ? t([`nicknames.${pawn}`, `bots.${name}.name`], { ns: game }) : name;

/** The players of a started game. Those who share a name are numbered. */
export function playersOf({ game, seats }: Snapshot, t: TFunction): TablePlayer[] {
  const names = seats.map((seat) => nameOf(t, game, seat!));
  return seats.map((seat, index) => {
    const name = names[index]!;
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    const suffix = namesakes.length > 1 ? ` (${namesakes.indexOf(index) + 1})` : '';
    return { ...seat!, seat: index + 1, name: name + suffix };
  });
}
