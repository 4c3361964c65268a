import type { ReactNode } from 'react';

export default function CodePage(_props: { device: 'tv' | 'phone' }): ReactNode {
  return null;
}
