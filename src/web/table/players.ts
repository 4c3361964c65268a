import type { TFunction } from 'i18next';
import type { Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';

export const botName = (t: TFunction, game: string, bot: string): string =>
  t(`bots.${bot}.name`, { ns: game });

/** The players of a started game. Those who share a name are numbered. */
export function playersOf({ game, seats }: Snapshot, t: TFunction): TablePlayer[] {
  const names = seats.map((seat) => (seat!.bot ? botName(t, game, seat!.name) : seat!.name));
  return seats.map((seat, index) => {
    const name = names[index]!;
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    const suffix = namesakes.length > 1 ? ` (${namesakes.indexOf(index) + 1})` : '';
    return { ...seat!, seat: index + 1, name: name + suffix };
  });
}
