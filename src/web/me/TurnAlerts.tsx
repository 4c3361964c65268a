import type { ReactNode } from 'react';

export function TurnAlerts(): ReactNode {
  return null;
}
