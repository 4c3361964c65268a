import type { Game, Options, Seat } from '../../engine/game.ts';
import { sizesUnder } from '../../table/group-size.ts';
import type { Snapshot } from '../../table/messages.ts';

export const freeSeatsIn = ({ seats }: Pick<Snapshot, 'seats'>): Seat[] =>
  seats.flatMap((seat, index) => (seat ? [] : index + 1));

/** How a full table can take another person: in a bot's seat, or else by growing. */
export function roomForOneMore(
  game: Game,
  { seats, options, edition, past }: Pick<Snapshot, 'seats' | 'options' | 'edition' | 'past'>,
): { bot: Seat } | { players: number } | undefined {
  if (seats.includes(null)) return undefined;
  const bot = seats.findLastIndex((seat) => seat!.bot) + 1;
  if (bot > 0) return { bot };
  if (past !== undefined) return undefined;
  const players = sizesUnder(game, options, edition).find((size) => size > seats.length);
  return players === undefined ? undefined : { players };
}

export const peopleAt = (seats: Snapshot['seats']): number =>
  seats.filter((seat) => seat && !seat.bot).length;

/**
 * How many seats the table has after a change of options, or `undefined` if the change won't fit.
 * Teams keep their size as nearly as the rules and the people who are seated allow.
 */
export function sizeWith(
  game: Game,
  { seats, options, edition }: Pick<Snapshot, 'seats' | 'options' | 'edition'>,
  change: Options,
): number | undefined {
  const changed = { ...options, ...change };
  const sizes = sizesUnder(game, changed, edition).filter((players) => players >= peopleAt(seats));
  if (!game.teams) return sizes.find((players) => players === seats.length);
  const wanted = (seats.length / game.teams(options)) * game.teams(changed);
  return sizes.find((players) => players >= wanted) ?? sizes.at(-1);
}
