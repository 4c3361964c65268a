import type { Piscina } from 'piscina';
import { threadPool } from './thread-pool.ts';

interface QueueSettings {
  /** For the log. */
  readonly name: string;
  readonly module: URL;
  readonly threads: number;
  readonly idleMs: number;
  /** How many tasks may be under way or waiting. */
  readonly most: number;
  /** How long one may take once it has a thread, which is then stopped. */
  readonly seconds: number;
  readonly whenFull: () => Error;
}

/** A thread died, took too long or threw. Its cause may quote what the thread was given. */
export class WorkError extends Error {}

/** A bounded queue for work in threads, which live only while there is some. */
export class WorkQueue<Task, Result> {
  private readonly settings: QueueSettings;
  private readonly pool: Piscina<Task, Result>;
  // They wait here and not in the pool, so that a task's time starts with its turn.
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private isClosed = false;

  constructor(settings: QueueSettings) {
    const { module, threads: maxThreads, idleMs: idleTimeout } = settings;
    this.settings = settings;
    this.pool = threadPool(module, { minThreads: 0, maxThreads, idleTimeout });
    // A thread that dies between tasks is simply replaced. Unheard, it would end the process.
    this.pool.on('error', () => {});
  }

  get size(): number {
    return this.running + this.waiting.length;
  }

  async run(task: Task): Promise<Result> {
    const { most, threads, whenFull } = this.settings;
    if (this.size >= most) throw whenFull();
    if (this.running < threads) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await this.runInTime(task);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }

  private async runInTime(task: Task): Promise<Result> {
    const { name, seconds } = this.settings;
    if (this.isClosed) throw new WorkError(`The queue for ${name} is closed.`);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), seconds * 1000);
    try {
      return await this.pool.run(task, { signal: patience.signal });
    } catch (cause) {
      const hasDied = /worker exited|out of memory/.test(String(cause));
      const fate = patience.signal.aborted ? `took over ${seconds} s` : hasDied ? 'died' : 'failed';
      throw new WorkError(`A thread for ${name} ${fate}.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}
