import type { Order } from '../../paper/order.ts';
import { StatusError } from '../errors.ts';
import { threadPool } from '../thread-pool.ts';

const IDLE_MS = 30_000;
const RETRY_SECONDS = 5;

/** Makes one PDF at a time, in a thread that lives only while there is work. */
export class Printer {
  readonly #pool = threadPool<Order, Uint8Array>(new URL('./worker.js', import.meta.url), {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });
  readonly #most: number;
  #inHand = 0;

  constructor(most: number) {
    this.#most = most;
  }

  async print(order: Order): Promise<Uint8Array> {
    if (this.#inHand >= this.#most) {
      const message = 'The server is busy with other PDFs. Try again in a few seconds.';
      throw new StatusError(429, 'printer-busy', message, RETRY_SECONDS);
    }
    this.#inHand++;
    return this.#pool.run(order).finally(() => this.#inHand--);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
