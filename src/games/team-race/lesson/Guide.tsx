import type { ReactNode } from 'react';
import { MascotArt } from '../board/art/Mascot.tsx';

/** The owl, who is not in this race. */
export function Guide(): ReactNode {
  return (
    <svg viewBox="-4 -4 72 72">
      <MascotArt character="core-3" />
    </svg>
  );
}
