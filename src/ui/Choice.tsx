import { useId, type ReactNode } from 'react';
import type { OptionValue } from '../engine/game.ts';
import { Icon, type IconName } from './Icon.tsx';
import './choice.css';

interface ChoiceProps<Value> {
  legend: string;
  icon?: IconName;
  values: readonly Value[];
  value: Value;
  label: (value: Value) => ReactNode;
  /** Without it, the choice is only shown. */
  onChange?: (value: Value) => void;
  isAllowed?: (value: Value) => boolean;
  hint?: string;
}

/** A row of buttons of which one is pressed. */
export function Choice<Value extends OptionValue>(props: ChoiceProps<Value>): ReactNode {
  const { legend, icon, values, value: chosen, label, onChange, isAllowed, hint } = props;
  const name = useId();
  return (
    <fieldset className="choice" disabled={!onChange}>
      <legend className="label">
        {icon && <Icon name={icon} />}
        {legend}
      </legend>
      <div className="choice-row">
        {values.map((value) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              disabled={isAllowed?.(value) === false}
              onChange={() => onChange?.(value)}
            />
            {label(value)}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}
