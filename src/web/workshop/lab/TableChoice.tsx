import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Edition } from '../../../engine/editions/editions.ts';
import type { Game, Options } from '../../../engine/game.ts';
import { defaultOptions } from '../../../engine/setup.ts';
import { fitUnder, sizesUnder, type Fit } from '../../../table/group-size.ts';
import { Choice } from '../../../ui/Choice.tsx';

const canSeat = (game: Game, options: Options, edition: Edition): boolean =>
  sizesUnder(game, options, edition).length > 0;

/** The nearest table that the draft has enough in it for, as it may change after the choice. */
export function fitted(game: Game, { players, options }: Fit, edition: Edition): Fit {
  const possible = canSeat(game, options, edition) ? options : defaultOptions(game);
  return fitUnder(game, possible, players, edition);
}

interface TableChoiceProps {
  game: Game;
  edition: Edition;
  table: Fit;
  onChange: (table: Fit) => void;
}

export function TableChoice({ game, edition, table, onChange }: TableChoiceProps): ReactNode {
  const { t } = useTranslation(game.id);
  const { players, options } = table;
  return (
    <>
      <Choice
        legend={t('parlour:lobby.seats')}
        // A game alone has no winner to measure.
        values={sizesUnder(game, options, edition).filter((size) => size > 1)}
        value={players}
        label={String}
        onChange={(size) => onChange({ players: size, options })}
      />
      {Object.entries(game.options).map(([name, values]) => (
        <Choice
          key={name}
          legend={t(`options.${name}.title`)}
          values={values}
          value={options[name]!}
          label={(value) => (typeof value === 'number' ? value : t(`options.${name}.${value}`))}
          isAllowed={(value) => canSeat(game, { ...options, [name]: value }, edition)}
          onChange={(value) => onChange({ players, options: { ...options, [name]: value } })}
        />
      ))}
    </>
  );
}
