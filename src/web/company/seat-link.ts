// The link that gives a seat back. Its key is in the fragment, which no server's log sees.
import { useEffect, useState } from 'react';

const PREFIX = '#seat=';

export const seatLink = (origin: string, id: string, key: string): string =>
  `${origin}/t/${id}${PREFIX}${key}`;

const keyInAddress = (): string | undefined =>
  location.hash.startsWith(PREFIX) ? location.hash.slice(PREFIX.length) : undefined;

/** The key in the page's address, and a way to take it out of there. */
export function useSeatKey(): [key: string | undefined, forget: () => void] {
  const [key, setKey] = useState(keyInAddress);
  useEffect(() => {
    const read = (): void => setKey(keyInAddress());
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  const forget = (): void => {
    history.replaceState(history.state, '', location.pathname + location.search);
    setKey(undefined);
  };
  return [key, forget];
}
