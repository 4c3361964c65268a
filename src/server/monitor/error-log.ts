import type { Logger } from 'pino';
import { failureOf } from '../failures.ts';
import { describe, tableOf } from './describe.ts';

const QUIET_MS = 60_000;
const MAX_KINDS = 50;

interface Kind {
  readonly code: string;
  readonly table: string | undefined;
  repeats: number;
}

/** Logs each kind of error once a minute, and then how often it came again. */
export class ErrorLog {
  private readonly log: Logger;
  private readonly kinds = new Map<string, Kind>();
  private unlogged = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(log: Logger) {
    this.log = log;
  }

  add(failure: unknown): void {
    const [{ code }, error, table] = [failureOf(failure), describe(failure), tableOf(failure)];
    const key = [code, table, error.type, error.code, error.message].join();
    const known = this.kinds.get(key);
    this.timer ??= setTimeout(() => this.flush(), QUIET_MS).unref();
    if (known) known.repeats++;
    else if (this.kinds.size >= MAX_KINDS) this.unlogged++;
    else {
      this.kinds.set(key, { code, table, repeats: 0 });
      this.log.error({ table, error }, code);
    }
  }

  flush(): void {
    for (const { code, table, repeats } of this.kinds.values()) {
      if (repeats > 0) this.log.error({ table, repeats }, code);
    }
    if (this.unlogged > 0) this.log.error({ repeats: this.unlogged }, 'other-errors');
    clearTimeout(this.timer);
    this.kinds.clear();
    [this.timer, this.unlogged] = [undefined, 0];
  }
}
