import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game, Options } from '../../engine/game.ts';
import { defaultOptions } from '../../engine/setup.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Choice } from '../../ui/Choice.tsx';

interface SetupProps {
  snapshot: Snapshot;
  game: Game;
  /** Only the host has it. */
  configure?: (change: { players?: number; options?: Options }) => void;
}

export function TableSize({
  snapshot: { seats, options },
  game,
  configure,
}: SetupProps): ReactNode {
  const { t } = useTranslation();
  const people = seats.filter((seat) => seat && !seat.bot).length;
  const allowed = game.playerCounts(options);
  const all = game.playerCounts(defaultOptions(game));
  if (!configure) return null;
  return (
    <Choice
      legend={t('lobby.seats')}
      values={all}
      value={seats.length}
      label={(players) => (players === 1 ? t('lobby.solo') : String(players))}
      isAllowed={(players) => players >= people && allowed.includes(players)}
      onChange={(players) => configure({ players })}
      hint={allowed.length < all.length ? t('lobby.limitedByOptions') : undefined}
    />
  );
}

/** A game's catalogue words each option: its title, each value that is no number, and a hint. */
export function TableOptions({ snapshot, game, configure }: SetupProps): ReactNode {
  const { t } = useTranslation(game.id);
  const { options, seats } = snapshot;
  return Object.entries(game.options).map(([name, values]) => (
    <Choice
      key={name}
      legend={t(`options.${name}.title`)}
      values={values}
      value={options[name]!}
      label={(value) => (typeof value === 'number' ? String(value) : t(`options.${name}.${value}`))}
      isAllowed={(value) => game.playerCounts({ ...options, [name]: value }).includes(seats.length)}
      onChange={configure && ((value) => configure({ options: { [name]: value } }))}
      hint={t([`options.${name}.hints.${options[name]}`, `options.${name}.hint`])}
    />
  ));
}
