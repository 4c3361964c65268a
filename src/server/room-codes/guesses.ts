import { StatusError } from '../errors.ts';
import { networkOf } from '../guards/proxies.ts';

export const GUESS_WINDOW_MS = 10 * 60_000;
export const MISSES_AN_ADDRESS = 30;
export const MISSES_IN_ALL = 120;

interface Miss {
  readonly network: string;
  readonly at: number;
}

/** The wrong guesses of the last few minutes. The ceiling over all addresses bounds the list too. */
export class Guesses {
  private misses: readonly Miss[] = [];

  /** Refuses an address that may not guess now. */
  admit(address: string, now: number): void {
    this.misses = this.misses.filter(({ at }) => at > now - GUESS_WINDOW_MS);
    const network = networkOf(address);
    const own = this.misses.filter((miss) => miss.network === network);
    const blocking = own.at(-MISSES_AN_ADDRESS) ?? this.misses.at(-MISSES_IN_ALL);
    if (!blocking) return;

    const seconds = Math.ceil((blocking.at + GUESS_WINDOW_MS - now) / 1000);
    const source = own.length >= MISSES_AN_ADDRESS ? 'from this address' : 'on this server';
    const problem = `Too many wrong codes ${source}. Try again in ${seconds} s, or use the link.`;
    throw new StatusError(429, 'too-many-guesses', problem, seconds);
  }

  miss(address: string, now: number): void {
    this.misses = [...this.misses, { network: networkOf(address), at: now }];
  }
}
