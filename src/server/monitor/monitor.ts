import { pino, type Logger } from 'pino';
import { failureOf } from '../failures.ts';
import type { ServerSettings } from '../settings.ts';
import { ErrorLog } from './error-log.ts';
import { Metrics } from './metrics.ts';

/** All that a server tells its operator. */
export interface Monitor {
  readonly log: Logger;
  readonly metrics: Metrics;
  /** Logs and counts a failure of ours. */
  readonly report: (error: unknown) => void;
  /** Logs the repeats that have only been counted. */
  readonly flushLog: () => void;
}

export function startMonitor({ logLevel = 'warn', logTo }: ServerSettings): Monitor {
  const formatters = { level: (level: string) => ({ level }) };
  const log = pino({ level: logLevel, formatters }, logTo ?? process.stderr);
  const [metrics, errors] = [new Metrics(), new ErrorLog(log)];
  return {
    log,
    metrics,
    report(error) {
      metrics.countError(failureOf(error).code);
      errors.add(error);
    },
    flushLog: () => errors.flush(),
  };
}
