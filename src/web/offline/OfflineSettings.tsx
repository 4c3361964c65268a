import type { ReactNode } from 'react';

export default function OfflineSettings(): ReactNode {
  return null;
}
