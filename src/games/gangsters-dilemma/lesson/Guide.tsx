import type { ReactNode } from 'react';
import { GangsterArt } from '../board/art/Gangster.tsx';

/** A colour that nobody in the lesson has. */
const PAWN = 4;

export function Guide(): ReactNode {
  return (
    <svg viewBox="0 -2 60 60">
      <GangsterArt pawn={PAWN} />
    </svg>
  );
}
