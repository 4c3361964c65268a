import { StatusError } from '../errors.ts';

const SWEEP_MS = 60_000;

/** Lets each sender send a burst of messages at once, and then so many a second. */
export class Allowance {
  private readonly burst: number;
  private readonly perSecond: number;
  /** When each sender will have their whole burst again. */
  private readonly restedAt = new Map<string, number>();
  private sweptAt = 0;

  constructor({ burst, perSecond }: { burst: number; perSecond: number }) {
    this.burst = burst;
    this.perSecond = perSecond;
  }

  spend(sender: string): void {
    const now = Date.now();
    this.sweep(now);
    const costMs = 1000 / this.perSecond;
    const restedAt = Math.max(now, this.restedAt.get(sender) ?? 0) + costMs;
    const waitMs = restedAt - now - this.burst * costMs;
    if (waitMs > 0) {
      const limit = `At most ${this.burst} messages at once, and then ${this.perSecond} a second.`;
      throw new StatusError(429, 'too-fast', limit, waitMs / 1000);
    }
    this.restedAt.set(sender, restedAt);
  }

  private sweep(now: number): void {
    if (now - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = now;
    for (const [sender, at] of this.restedAt) if (at <= now) this.restedAt.delete(sender);
  }
}
