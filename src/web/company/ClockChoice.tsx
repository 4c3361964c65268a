import type { ReactNode } from 'react';
import type { Clock } from '../../table/entries.ts';
import type { Snapshot } from '../../table/messages.ts';

interface ClockChoiceProps {
  snapshot: Snapshot;
  /** Only the host has it. */
  configure?: (change: { clock: Clock | null }) => void;
}

export function ClockChoice(_props: ClockChoiceProps): ReactNode {
  return null;
}
