import { useSyncExternalStore } from 'react';

const roomy = matchMedia('(min-width: 1240px) and (min-height: 640px) and (min-aspect-ratio: 6/5)');

function subscribe(onChange: () => void): () => void {
  roomy.addEventListener('change', onChange);
  return () => roomy.removeEventListener('change', onChange);
}

/** Whether the report has room beside the board. Otherwise they take turns. */
export const useSideBySide = (): boolean => useSyncExternalStore(subscribe, () => roomy.matches);
