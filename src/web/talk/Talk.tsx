import type { ReactNode } from 'react';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';

export function Talk(_props: { snapshot: Snapshot; board: BoardModule; view: unknown }): ReactNode {
  return null;
}
