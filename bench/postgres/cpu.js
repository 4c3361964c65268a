import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../figures.js';

/** Linux counts in hundredths of a second. */
const TICK_MICROSECONDS = 10_000;

function statusOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    // User and system time: its own, then that of its children that have ended.
    return {
      pid: Number(pid),
      parent: Number(fields[1]),
      ticks: sum(fields.slice(11, 15).map(Number)),
    };
  } catch {
    return []; // It has just ended.
  }
}

/** The microseconds of CPU that a process and its children have used. */
export function familyCpu(pid) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statusOf);
  const family = all.filter((status) => status.pid === pid || status.parent === pid);
  return TICK_MICROSECONDS * sum(family.map(({ ticks }) => ticks));
}
