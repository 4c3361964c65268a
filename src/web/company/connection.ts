// Whether the open table's line is down. The news hears it from the session, and the clocks ask.
import { useEffect, useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let isDown = false;

function set(value: boolean): void {
  isDown = value;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useReportOffline(isOffline: boolean): void {
  useEffect(() => {
    set(isOffline);
    return () => set(false);
  }, [isOffline]);
}

export const useIsOffline = (): boolean => useSyncExternalStore(subscribe, () => isDown);
