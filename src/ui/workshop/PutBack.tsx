import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../Icon.tsx';
import './controls.css';

interface PutBackProps {
  what: string;
  /** What the original has, if that is short enough to show. */
  was?: string;
  onClick: () => void;
}

/** Marks something that differs from the original, and puts it back. */
export function PutBack({ what, was, onClick }: PutBackProps): ReactNode {
  const { t } = useTranslation('workshop');
  const label = was === undefined ? t('putBack', { what }) : t('putBackTo', { what, was });
  return (
    <button className="ws-put-back" aria-label={label} title={label} onClick={onClick}>
      <span>
        <Icon name="undo" />
        {was}
      </span>
    </button>
  );
}

/** Marks something that has a change inside it. */
export function Pin(): ReactNode {
  const { t } = useTranslation('workshop');
  return (
    <span className="ws-pin">
      <span className="for-screen-readers">{t('changed')}</span>
    </span>
  );
}
