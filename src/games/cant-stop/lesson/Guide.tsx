import type { ReactNode } from 'react';
import { Climber } from '../board/mountain/figures.tsx';

export function Guide(): ReactNode {
  return (
    <svg viewBox="-15 -19 30 30">
      <Climber pose="cheering" />
    </svg>
  );
}
