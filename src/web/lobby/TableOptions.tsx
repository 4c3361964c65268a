import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game, Options } from '../../engine/game.ts';
import { defaultOptions } from '../../engine/setup.ts';
import { sizesUnder } from '../../table/group-size.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Choice } from '../../ui/Choice.tsx';
import { peopleAt, sizeWith } from './table-size.ts';

interface SetupProps {
  snapshot: Snapshot;
  game: Game;
  /** Only the host has it. */
  configure?: (change: { players?: number; options?: Options }) => void;
}

export function TableSize({
  snapshot: { seats, options, edition },
  game,
  configure,
}: SetupProps): ReactNode {
  const { t } = useTranslation();
  const people = peopleAt(seats);
  const teams = game.teams?.(options);
  const allowed = sizesUnder(game, options, edition);
  const byOptions = game.playerCounts(options);
  const all = teams ? byOptions : game.playerCounts(defaultOptions(game));
  const limit = allowed.length < byOptions.length ? 'edition.limits' : 'lobby.limitedByOptions';
  const label = (players: number): string =>
    players === 1 ? t('lobby.solo') : String(players / (teams ?? 1));
  if (!configure) return null;
  return (
    <Choice
      legend={t(teams ? 'lobby.teamSize' : 'lobby.seats')}
      values={all}
      value={seats.length}
      label={label}
      isAllowed={(players) => players >= people && allowed.includes(players)}
      onChange={(players) => configure({ players })}
      hint={allowed.length < all.length ? t(limit) : undefined}
    />
  );
}

/** A game's catalogue words each option: its title, each value that is no number, and a hint. */
export function TableOptions({ snapshot, game, configure }: SetupProps): ReactNode {
  const { t } = useTranslation(game.id);
  const { options, past } = snapshot;
  // A hint helps to choose, and a position has settled that.
  const hintFor = (name: string): string | undefined =>
    past === undefined
      ? t([`options.${name}.hints.${options[name]}`, `options.${name}.hint`])
      : undefined;
  const sizeFor = (change: Options): number | undefined => sizeWith(game, snapshot, change);
  return Object.entries(game.options).map(([name, values]) => (
    <Choice
      key={name}
      legend={t(`options.${name}.title`)}
      values={values}
      value={options[name]!}
      label={(value) => (typeof value === 'number' ? String(value) : t(`options.${name}.${value}`))}
      isAllowed={(value) => sizeFor({ [name]: value }) !== undefined}
      onChange={
        configure &&
        ((value) => configure({ players: sizeFor({ [name]: value }), options: { [name]: value } }))
      }
      hint={hintFor(name)}
    />
  ));
}
