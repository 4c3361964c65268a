import { useState } from 'react';
import { showProblem } from './frame/problems.ts';

/** Runs requests for a screen: it says when one is under way, and shows why one failed. */
export function useAction(): [run: (action: () => Promise<unknown>) => void, isBusy: boolean] {
  const [running, setRunning] = useState(0);
  const run = (action: () => Promise<unknown>): void => {
    setRunning((count) => count + 1);
    void action()
      .catch(showProblem)
      .finally(() => setRunning((count) => count - 1));
  };
  return [run, running > 0];
}
