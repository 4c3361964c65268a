import type { TFunction } from 'i18next';
import type { Snapshot } from '../../table/messages.ts';

/** From the weakest up. A game may leave some out, and have bots of its own between them. */
export const LEVELS = ['random', 'easy', 'normal', 'expert'];

/** A game's catalogue has every bot, from the weakest up, and needs no server. */
export const botsIn = (gameWords: TFunction): string[] =>
  Object.keys(gameWords('bots', { returnObjects: true }));

/** The kinds of bot at a table. */
export const kindsAt = ({ seats }: Pick<Snapshot, 'seats'>): string[] => [
  ...new Set(seats.flatMap((seat) => (seat?.bot ? seat.name : []))),
];

/** The first level above all these kinds, if there is one. */
export function levelAbove(kinds: readonly string[], bots: readonly string[]): string | undefined {
  const strongest = Math.max(...kinds.map((kind) => bots.indexOf(kind)));
  return bots.slice(strongest + 1).find((bot) => LEVELS.includes(bot));
}
