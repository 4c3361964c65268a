// A TCP proxy that does what a bad network does. It never reorders bytes or leaves a hole in them.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** When the server's end of a lost connection is closed, as its keepalive would do. */
const KEEPALIVE_MS = 30_000;

/** One direction of a connection. */
class Lane {
  isLost = false;
  heldUntil = 0;
  /** `null` stands for the end. */
  #waiting = [];

  constructor(from, to, proxy) {
    this.to = to;
    this.proxy = proxy;
    from.on('data', (bytes) => this.#take(bytes)).on('close', () => this.#take(null));
    from.on('error', () => {});
  }

  #take(bytes) {
    const { delayMs, heldUntil } = this.proxy;
    const due = Math.max(performance.now() + delayMs, heldUntil, this.heldUntil);
    if (!this.isLost && this.#waiting.push({ bytes, due }) === 1) this.#deliver();
  }

  #deliver() {
    while (this.#waiting.length > 0) {
      const { bytes, due } = this.#waiting[0];
      const wait = due - performance.now();
      if (wait > 0) return void setTimeout(() => this.#deliver(), wait).unref();
      this.#waiting.shift();
      if (bytes) this.to.write(bytes);
      else this.to.end();
    }
  }
}

class Link {
  constructor(caller, server, proxy) {
    this.ends = [caller, server];
    this.requests = new Lane(caller, server, proxy);
    this.answers = new Lane(server, caller, proxy);
  }

  cut() {
    for (const end of this.ends) end.destroy();
  }

  /** Requests still arrive. */
  loseAnswers() {
    this.answers.isLost = true;
  }

  /** Nothing more arrives, and neither end is told. */
  lose() {
    this.requests.isLost = this.answers.isLost = true;
    setTimeout(() => this.ends[1].destroy(), KEEPALIVE_MS).unref();
  }

  /** They arrive afterwards, even if the caller has given up and gone. */
  holdRequests(ms) {
    this.requests.heldUntil = performance.now() + ms;
  }
}

export class Proxy {
  /** The port behind it. Without one it refuses connections, as the port may be another's by now. */
  target;
  address;
  delayMs = 0;
  heldUntil = 0;
  links = new Set();
  #server = createServer({ noDelay: true }, (caller) => this.#accept(caller));

  static async open() {
    const proxy = new Proxy();
    await once(proxy.#server.listen(0, LOOPBACK), 'listening');
    proxy.address = `${LOOPBACK}:${proxy.#server.address().port}`;
    return proxy;
  }

  /** Nothing passes for this long, on new connections either. */
  hold(ms) {
    this.heldUntil = performance.now() + ms;
  }

  close() {
    this.#server.close();
    for (const link of this.links) link.cut();
  }

  #accept(caller) {
    if (!this.target) return void caller.destroy();
    const server = connect({ host: LOOPBACK, port: this.target, noDelay: true });
    const link = new Link(caller, server, this);
    this.links.add(link);
    for (const end of link.ends) {
      end.on('close', () => link.ends.every(({ closed }) => closed) && this.links.delete(link));
    }
  }
}
