import { setTimeout as sleep } from 'node:timers/promises';
import { BACK_UP_MS } from '../../dist/table/standing-clock.js';

export { sleep };

/** With no fault in force, nothing may take longer than the server's slowest way to recover. */
export const PATIENCE_MS = BACK_UP_MS['after-pause'] + 10_000;

const POLL_MS = 50;

export const between = (least, most, random) => least + random(most - least + 1);

/** Returns whether the condition came true in time. */
export async function until(isTrue, ms = PATIENCE_MS) {
  for (const end = performance.now() + ms; !isTrue(); await sleep(POLL_MS)) {
    if (performance.now() > end) return false;
  }
  return true;
}
