import { useSyncExternalStore } from 'react';

// As in lobby.css.
const wide = matchMedia('(min-width: 1100px)');

function subscribe(onChange: () => void): () => void {
  wide.addEventListener('change', onChange);
  return () => wide.removeEventListener('change', onChange);
}

/** The lobby orders its parts in the page and not with CSS, so that Tab follows the layout. */
export const useThreeColumns = (): boolean => useSyncExternalStore(subscribe, () => wide.matches);
