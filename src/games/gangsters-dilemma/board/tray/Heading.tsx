import type { ReactNode } from 'react';
import { useWords } from '../use-words.ts';

export function Heading({ round, children }: { round: number; children: ReactNode }): ReactNode {
  const t = useWords();
  return (
    <div className="gd-heading">
      <h2>{children}</h2>
      <small>{t('round', { round })}</small>
    </div>
  );
}
