import type { ReactNode } from 'react';
import type { Snapshot } from '../../table/messages.ts';
import type { Session } from '../table/session.ts';

export function TableNews(_props: { session: Session; snapshot: Snapshot }): ReactNode {
  return null;
}
