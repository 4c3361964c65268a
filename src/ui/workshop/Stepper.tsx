import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Range } from '../../engine/editions/limits.ts';
import { Icon } from '../Icon.tsx';
import { typedNumber, within } from './typed.ts';
import './controls.css';

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

export interface StepperProps {
  label: string;
  value: number;
  range: Range;
  /** What the original has here, if it has such a number. */
  original?: number;
  format?: (value: number) => string;
  onChange: (value: number) => void;
}

/** A number between a minus and a plus. It can be typed too, and counts once it is entered. */
export function Stepper(props: StepperProps): ReactNode {
  const { label, value, range, original = value, format = String, onChange } = props;
  const { t } = useTranslation('workshop');
  const [typed, setTyped] = useState<string>();

  function settle(step: number): void {
    const next = within((typedNumber(typed ?? '', range) ?? value) + step, range);
    setTyped(undefined);
    if (next !== value) onChange(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.key === 'Enter' ? 0 : KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    settle(step);
  }

  // The arrow keys do the same, so the keyboard needs no stop at these.
  const stepButton = (step: number, end: number): ReactNode => (
    <button
      tabIndex={-1}
      aria-label={t(step < 0 ? 'less' : 'more', { label })}
      aria-disabled={value === end}
      onClick={() => settle(step)}
    >
      <Icon name={step < 0 ? 'minus' : 'plus'} />
    </button>
  );

  return (
    <span className="ws-stepper" data-changed={value !== original || undefined}>
      {stepButton(-1, range[0])}
      <input
        role="spinbutton"
        inputMode="numeric"
        autoComplete="off"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={range[0]}
        aria-valuemax={range[1]}
        value={typed ?? format(value)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => typed !== undefined && settle(0)}
        onKeyDown={onKeyDown}
      />
      {stepButton(1, range[1])}
    </span>
  );
}
