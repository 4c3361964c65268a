import type { Order } from '../../paper/order.ts';
import { StatusError } from '../errors.ts';
import type { Limits } from '../limits.ts';
import { WorkQueue } from '../work-queue.ts';

const IDLE_MS = 30_000;
const RETRY_SECONDS = 5;
const BUSY = 'The server is busy with other PDFs. Try again in a few seconds.';

export type Printer = WorkQueue<Order, Uint8Array>;

/** Makes one PDF at a time. */
export const startPrinter = (limits: Limits): Printer =>
  new WorkQueue({
    name: 'PDFs',
    module: new URL('./worker.js', import.meta.url),
    threads: 1,
    idleMs: IDLE_MS,
    most: limits['print-queue'],
    seconds: limits['work-seconds'],
    whenFull: () => new StatusError(429, 'printer-busy', BUSY, RETRY_SECONDS),
  });
