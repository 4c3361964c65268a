import { StatusError } from '../errors.ts';
import type { LimitName, Limits } from '../limits.ts';

export type RateName = Extract<LimitName, `${string}-a-minute`>;

const MINUTE_MS = 60_000;

interface Minute {
  readonly endsAt: number;
  readonly counts: Map<string, number>;
}

/**
 * Counts requests and handshakes, a minute at a time. Nobody is told how much is left, as that
 * would count a team's messages or a player's hints for a rival on the same Wi-Fi.
 */
export class Rates {
  private readonly limits: Limits;
  private readonly minutes = new Map<RateName, Minute>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  spend(name: RateName, spender: string): void {
    const now = performance.now();
    let minute = this.minutes.get(name);
    if (!minute || minute.endsAt <= now) {
      this.minutes.set(name, (minute = { endsAt: now + MINUTE_MS, counts: new Map() }));
    }
    const [count, most] = [minute.counts.get(spender) ?? 0, this.limits[name]];
    if (count < most) return void minute.counts.set(spender, count + 1);

    const seconds = Math.ceil((minute.endsAt - now) / 1000);
    const problem = `At most ${most} such requests a minute (${name}). Try again in ${seconds} s.`;
    throw new StatusError(429, 'too-fast', problem, seconds);
  }
}
