// The lines of a form: a name, and the control for it.
import { useState, type ReactNode } from 'react';
import { PutBack } from './PutBack.tsx';
import { Stepper, type StepperProps } from './Stepper.tsx';
import { typedName } from './typed.ts';
import './controls.css';

export function NumberRow({
  picture,
  ...props
}: StepperProps & { picture?: ReactNode }): ReactNode {
  const { label, value, original = value, format = String, onChange } = props;
  return (
    <div className="ws-row">
      {picture}
      <span aria-hidden>{label}</span>
      {value !== original && (
        <PutBack what={label} was={format(original)} onClick={() => onChange(original)} />
      )}
      <Stepper {...props} />
    </div>
  );
}

interface SwitchRowProps {
  label: string;
  isOn: boolean;
  isChanged?: boolean;
  /** Without it, the switch can't be moved. */
  onChange?: (isOn: boolean) => void;
}

export function SwitchRow({ label, isOn, isChanged, onChange }: SwitchRowProps): ReactNode {
  return (
    <label className="ws-row">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        className="ws-switch"
        data-changed={isChanged || undefined}
        checked={isOn}
        disabled={!onChange}
        onChange={({ target }) => onChange?.(target.checked)}
      />
    </label>
  );
}

interface NameInputProps {
  label: string;
  name: string | undefined;
  placeholder: string;
  maxLength: number;
  onChange: (name: string | undefined) => void;
}

/** While it is being typed in, it keeps the spaces that a name loses. */
export function NameInput({ label, name = '', onChange, ...rest }: NameInputProps): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <input
      className="field"
      autoComplete="off"
      aria-label={label}
      value={(typedName(typed) ?? '') === name ? typed : name}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(typedName(target.value));
      }}
      {...rest}
    />
  );
}
