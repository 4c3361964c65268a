import type { ServerResponse } from 'node:http';
import { Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { StatusError } from './errors.ts';

const POLL_MS = 5;
/** A phone that is asleep never answers the closing of its socket. */
const GOODBYE_MS = 1000;

interface Sockets {
  readonly size: number;
  closeAll(): void;
  cutAll(): void;
}

async function waitUntil(isDone: () => boolean, ms: number): Promise<void> {
  const end = performance.now() + ms;
  while (!isDone() && performance.now() < end) await sleep(POLL_MS);
}

/** Knows what is in flight, and lets it finish when the server stops. */
export class Drain {
  hasBegun = false;
  /** The socket moves that wait for their answers. */
  moves = 0;
  private requests = 0;
  private readonly release = (): void => void this.requests--;

  check(): void {
    if (!this.hasBegun) return;
    throw new StatusError(503, 'shutting-down', 'This server is stopping. Try again.', 1);
  }

  admit(response: ServerResponse): void {
    if (this.hasBegun) response.setHeader('Connection', 'close');
    this.check();
    this.requests++;
    response.on('close', this.release);
  }

  /** Sockets don't wait for requests, so that a slow upload or a PDF holds up no game. */
  async run(server: Server, sockets: Sockets, ms: number): Promise<void> {
    this.hasBegun = true;
    // HTTP's own `close` would cut idle connections too, and with them any request on its way.
    if (server.listening) Server.prototype.close.call(server);
    const closeSockets = async (): Promise<void> => {
      await waitUntil(() => this.moves === 0, ms);
      sockets.closeAll();
      await waitUntil(() => sockets.size === 0, GOODBYE_MS);
      sockets.cutAll();
    };
    await Promise.all([closeSockets(), waitUntil(() => this.requests === 0, ms)]);
  }
}
