import type { ReactNode } from 'react';

export default function LinkPage(): ReactNode {
  return null;
}
