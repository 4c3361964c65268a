import { getPriority, setPriority } from 'node:os';
import { isMainThread } from 'node:worker_threads';

const NICENESS = 5;
const MAX_NICENESS = 19;

/** Lets the event loop go before this thread. Elsewhere than Linux it would slow the whole process. */
export function giveWay(): void {
  if (isMainThread || process.platform !== 'linux') return;
  try {
    setPriority(Math.min(getPriority() + NICENESS, MAX_NICENESS));
  } catch {
    // A sandbox may forbid it, and the work is still worth doing.
  }
}
