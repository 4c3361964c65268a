import type { TFunction } from 'i18next';
import { numberNamesakes } from '../../engine/names.ts';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';

/** A game that seats many bots gives each pawn a nickname. Otherwise a bot goes by its kind. */
export const nameOf = (t: TFunction, game: string, { name, bot, pawn }: SeatView): string =>
  bot ? t([`nicknames.${pawn}`, `bots.${name}.name`], { ns: game }) : name;

/** The players of a started game. Those who share a name are numbered. */
export function playersOf({ game, seats }: Snapshot, t: TFunction): TablePlayer[] {
  const names = numberNamesakes(seats.map((seat) => nameOf(t, game, seat!)));
  return seats.map((seat, index) => ({ ...seat!, seat: index + 1, name: names[index]! }));
}
