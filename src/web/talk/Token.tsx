import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';

/** A speaker's pawn, or an eye for someone who is watching. */
export function Token({ pawn }: { pawn: number | null }): ReactNode {
  return pawn === null ? <Icon name="eye" /> : <Pawn pawn={pawn} />;
}
