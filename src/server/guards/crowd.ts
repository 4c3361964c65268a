import { StatusError } from '../errors.ts';

const RETRY_SECONDS = 10;

/** Counts how many sockets each address or guest has. */
export class Crowd {
  private readonly counts = new Map<string, number>();
  private readonly most: number;
  private readonly kind: string;

  constructor(most: number, kind: string) {
    this.most = most;
    this.kind = kind;
  }

  enter(key: string): void {
    const count = this.counts.get(key) ?? 0;
    if (count < this.most) return void this.counts.set(key, count + 1);
    const problem = `One ${this.kind} may have ${this.most} sockets open. Close some pages.`;
    throw new StatusError(429, 'too-many-sockets', problem, RETRY_SECONDS);
  }

  leave(key: string): void {
    const count = this.counts.get(key)! - 1;
    if (count > 0) this.counts.set(key, count);
    else this.counts.delete(key);
  }
}
