import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Client } from 'pg';
import { Batches } from '../store/batches.ts';
import type { Hint, Hints } from './hint.ts';

export const CHANNEL = 'parlour';

/** PostgreSQL takes 8,000 bytes, and the longest hint has under 100. */
const HINTS_A_PAYLOAD = 75;
/** Each notification takes a lock that commits need too. */
const SENDING_GAP_MS = 25;
const HEARTBEAT_MS = 500;

/** Hints, over PostgreSQL's `LISTEN` and `NOTIFY`. */
export class Channel implements Hints {
  readonly heard: Hints['heard'] = new EventEmitter();
  private sender = randomUUID();
  private readonly newClient: () => Client;
  private readonly outbox: Batches<Hint>;
  private client: Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(newClient: () => Client, notify: (hints: Hint[]) => Promise<unknown>) {
    this.newClient = newClient;
    this.outbox = new Batches(async (jobs) => {
      await notify(jobs.map(({ item }) => item));
      for (const { resolve } of jobs) resolve();
    }, SENDING_GAP_MS);
  }

  payloadsOf(hints: readonly Hint[]): string[] {
    const payloads = [];
    for (let at = 0; at < hints.length; at += HINTS_A_PAYLOAD) {
      payloads.push(this.sender + JSON.stringify(hints.slice(at, at + HINTS_A_PAYLOAD)));
    }
    return payloads;
  }

  /** A write that seemed to fail may yet land, and its hints must then count as another node's. */
  disownEarlierHints(): void {
    this.sender = randomUUID();
  }

  send(hint: Hint): void {
    if (!this.isClosed) this.outbox.add(hint).catch(() => {});
  }

  async listen(report: (error: unknown) => void): Promise<void> {
    await this.connect(report);
    this.keepListening(report);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.hangUp();
    await this.outbox.finish();
  }

  private async connect(report: (error: unknown) => void): Promise<void> {
    const client = (this.client = this.newClient());
    client.on('error', (error) => {
      if (client !== this.client) return;
      report(error);
      this.hangUp();
    });
    client.on('notification', ({ payload = '' }) => {
      try {
        this.hear(payload);
      } catch (error) {
        report(error);
      }
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  private hear(payload: string): void {
    if (payload.startsWith(this.sender)) return;
    const hints = JSON.parse(payload.slice(this.sender.length)) as Hint[];
    for (const [kind, ...details] of hints) (this.heard as EventEmitter).emit(kind, ...details);
  }

  /** A connection that was cut without a word looks open until it is used. */
  private keepListening(report: (error: unknown) => void): void {
    if (this.isClosed) return;
    const check = async (): Promise<unknown> => {
      if (this.client) return this.client.query('select');
      await this.connect(report);
      return this.heard.emit('missed');
    };
    const checkNow = (): void =>
      void check()
        .catch((error: unknown) => {
          this.hangUp();
          if (!this.isClosed) report(error);
        })
        .then(() => this.keepListening(report));
    this.timer = setTimeout(checkNow, HEARTBEAT_MS);
  }

  private hangUp(): void {
    this.client?.connection.stream.destroy();
    this.client = undefined;
  }
}
