// What every top bar begins with.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { cssVariables } from '../../ui/css.ts';
import { Icon } from '../../ui/Icon.tsx';
import './top-bar.css';

export function WayHome(): ReactNode {
  const { t } = useTranslation();
  return (
    <Link className="icon-button" href="/" aria-label={t('toParlour')} title={t('toParlour')}>
      <Icon name="back" />
    </Link>
  );
}

interface BarTitleProps {
  title: string;
  notes?: string[];
  /** Goes before the notes. */
  badge?: ReactNode;
}

export function BarTitle({ title, notes = [], badge }: BarTitleProps): ReactNode {
  return (
    <div className="top-bar-title">
      <h1 className="one-line" style={cssVariables({ '--letters': title.length })}>
        {title}
      </h1>
      <p>
        {badge}
        {notes.length > 0 && <span className="one-line">{notes.join(' · ')}</span>}
      </p>
    </div>
  );
}
