import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { teamOf, type Seat, type Viewer } from '../../engine/game.ts';
import { say } from '../../engine/language.ts';
import { numberNamesakes } from '../../engine/names.ts';
import type { SeatView, Snapshot } from '../../table/messages.ts';
import type { BoardModule, TablePlayer } from '../../ui/board.ts';

/** A game that seats many bots gives each pawn a nickname. Otherwise a bot goes by its kind. */
export const nameOf = (t: TFunction, game: string, { name, bot, pawn }: SeatView): string =>
  bot ? t([`nicknames.${pawn}`, `bots.${name}.name`], { ns: game }) : name;

/** The players of a started game, as of this view. Those who share a name are numbered. */
export function usePlayers(
  { game, seats }: Pick<Snapshot, 'game' | 'seats'>,
  board: BoardModule,
  view: unknown,
  lens: Viewer = null,
): TablePlayer[] {
  const { t } = useTranslation(game);
  const names = seats.map((seat, index) => {
    const part = seat!.bot ? board.botName?.(view, index + 1) : undefined;
    return part ? say(t, part) : nameOf(t, game, seat!);
  });
  // The view changes with every event, and a new list would redraw every line of the log.
  const namesAsText = JSON.stringify(numberNamesakes(names));
  return useMemo(() => {
    const numbered = JSON.parse(namesAsText) as string[];
    const isShared = seats.filter((seat) => seat!.you).length > 1;
    return seats.map((seat, index) => ({
      ...seat!,
      seat: index + 1,
      name: numbered[index]!,
      you: isShared ? index + 1 === lens : seat!.you,
      isOnThisDevice: seat!.you,
    }));
  }, [seats, namesAsText, lens]);
}

/** The pawn that goes with a seat of a lobby, even a free one. */
export const teamPawnAt = ({ pawns }: Snapshot, seat: Seat, teams: number): number =>
  pawns?.[seat - 1] ?? teamOf(seat, teams) - 1;

/** The seats on this device. */
export const ownSeatsIn = ({ seats }: Pick<Snapshot, 'seats'>): Seat[] =>
  seats.flatMap((seat, index) => (seat?.you ? index + 1 : []));

/** Whether the table is full, and has just one person. */
export const isAloneWithBots = ({ seats }: Pick<Snapshot, 'seats'>): boolean =>
  seats.every((seat) => seat !== null) && seats.filter((seat) => !seat.bot).length === 1;

export const isHost = ({ seats }: Pick<Snapshot, 'seats'>): boolean =>
  seats.some((seat) => seat?.you && seat.host);
