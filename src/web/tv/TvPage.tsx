import type { ReactNode } from 'react';

export default function TvPage(_props: { id: string }): ReactNode {
  return null;
}
