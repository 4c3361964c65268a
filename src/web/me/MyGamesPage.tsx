import type { ReactNode } from 'react';

export default function MyGamesPage(): ReactNode {
  return null;
}
