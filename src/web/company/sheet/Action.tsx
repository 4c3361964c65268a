import { useEffect, useId, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import './action.css';

interface Wording {
  icon: IconName;
  title: string;
  hint: string;
}

interface ActionProps extends Wording {
  onClick: () => void;
  disabled?: boolean;
  isExpanded?: boolean;
}

/** A button with a line that says what it will do. */
export function Action({ icon, title, hint, isExpanded, ...button }: ActionProps): ReactNode {
  const hintId = useId();
  return (
    <div className="action">
      <span className="action-icon">
        <Icon name={icon} />
      </span>
      <button aria-describedby={hintId} aria-expanded={isExpanded} {...button}>
        {title}
      </button>
      <small id={hintId}>{hint}</small>
    </div>
  );
}

/** An action that opens more beneath it. */
export function Unfolding(
  props: Wording & { children: (fold: (click: MouseEvent) => void) => ReactNode },
): ReactNode {
  const { children, ...wording } = props;
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);

  // What unfolds may grow as it loads.
  useEffect(() => {
    if (!isOpen) return;
    const observer = new ResizeObserver(() => whole.current?.scrollIntoView({ block: 'nearest' }));
    observer.observe(whole.current!);
    return () => observer.disconnect();
  }, [isOpen]);

  const fold = ({ currentTarget }: MouseEvent): void => {
    currentTarget.closest('.unfolding')!.querySelector('button')!.focus();
    setOpen(false);
  };
  return (
    <div ref={whole} className="unfolding">
      <Action {...wording} isExpanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && children(fold)}
    </div>
  );
}

interface FinalActionProps extends Wording {
  answers: readonly { label: string; act: () => void }[];
  disabled: boolean;
}

/** An action that can't be undone, and so asks first. */
export function FinalAction({ answers, disabled, ...wording }: FinalActionProps): ReactNode {
  const { t } = useTranslation('company');
  return (
    <Unfolding {...wording}>
      {(fold) => (
        <div className="action-check">
          <p>{t('actions.final')}</p>
          <div className="button-row">
            {answers.map(({ label, act }) => (
              <button key={label} className="button button-final" disabled={disabled} onClick={act}>
                {label}
              </button>
            ))}
            <button className="button button-cream" onClick={fold}>
              {t('actions.cancel')}
            </button>
          </div>
        </div>
      )}
    </Unfolding>
  );
}
