import type { ReactNode } from 'react';

export default function AlertSettings(): ReactNode {
  return null;
}
