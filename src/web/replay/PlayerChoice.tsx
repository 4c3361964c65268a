import { useId, type ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import './player-choice.css';

interface PlayerChoiceProps<Other> {
  legend: string;
  players: readonly TablePlayer[];
  /** Choices that are no player. They come first. */
  others?: readonly { value: Other; icon: IconName; label: string }[];
  value: Seat | Other;
  onChange: (value: Seat | Other) => void;
}

/** Like `Choice`, with pawns, and room for twelve. */
export function PlayerChoice<Other = never>(props: PlayerChoiceProps<Other>): ReactNode {
  const { legend, players, others = [], value: chosen, onChange } = props;
  const group = useId();
  const choices = [
    ...others.map(({ icon, ...other }) => ({ ...other, art: <Icon name={icon} /> })),
    ...players.map(({ seat, name, pawn }) => ({
      value: seat,
      label: name,
      art: <Pawn pawn={pawn} />,
    })),
  ];
  return (
    <fieldset className="choice">
      <legend className="label">{legend}</legend>
      <div className="choice-row player-choice">
        {choices.map(({ value, label, art }) => (
          <label key={String(value)}>
            {art}
            <bdi className="one-line">{label}</bdi>
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              onChange={() => onChange(value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
