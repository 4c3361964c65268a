import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** With no fault in force, nothing may take longer. It is twice a socket's ping timeout, and more. */
export const PATIENCE_MS = 45_000;

const POLL_MS = 50;

export const between = (least, most, random) => least + random(most - least + 1);

/** Returns whether the condition came true in time. */
export async function until(isTrue, ms = PATIENCE_MS) {
  for (const end = performance.now() + ms; !isTrue(); await sleep(POLL_MS)) {
    if (performance.now() > end) return false;
  }
  return true;
}
