import type { ReactNode } from 'react';
import { DieFace } from './Die.tsx';

/** For paper, where no style sheet gives a face its background. */
export const PrintedDie = ({ value }: { value: number }): ReactNode => (
  <svg viewBox="-4 -4 48 48" fill="#2a1c2e">
    <rect width={40} height={40} rx={8} fill="#fffefa" stroke="#2a1c2e" strokeWidth={1.6} />
    <svg width={40} height={40}>
      <DieFace value={value} />
    </svg>
  </svg>
);
