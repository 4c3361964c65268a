import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pointers } from '../learn/Pointers.tsx';
import { matching } from '../learn/targets.ts';

/** Lights up the next touch towards the moves that the board was given as `advised`. */
export function AdvicePointers(): ReactNode {
  const { t } = useTranslation('hint');
  const shareOn = ({ dataset: { advised } }: HTMLElement): string | undefined =>
    advised ? t('share', { percent: Math.round(100 * Number(advised)) }) : undefined;
  return <Pointers find={() => matching('[data-advised]')} labelOf={shareOn} />;
}
