import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Range } from '../../engine/editions/limits.ts';
import { IconButton } from '../Icon.tsx';
import { within } from './typed.ts';
import './controls.css';

interface WalkerProps {
  title: string;
  at: number;
  range: Range;
  onGo: (to: number) => void;
}

/** Names the chosen place on a board, between buttons for where a thumb is too wide. */
export function Walker({ title, at, range, onGo }: WalkerProps): ReactNode {
  const { t } = useTranslation('workshop');
  return (
    <div className="ws-walker">
      <IconButton icon="back" label={t('previous')} onClick={() => onGo(within(at - 1, range))} />
      <h2>{title}</h2>
      <IconButton icon="forward" label={t('next')} onClick={() => onGo(within(at + 1, range))} />
    </div>
  );
}
