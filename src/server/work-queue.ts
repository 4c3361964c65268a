import type { Piscina } from 'piscina';
import { Queue } from '../table/queue.ts';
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
  private readonly queue: Queue;
  private isClosed = false;

  constructor(settings: QueueSettings) {
    const { module, threads: maxThreads, idleMs: idleTimeout } = settings;
    this.settings = settings;
    this.queue = new Queue(maxThreads);
    this.pool = threadPool(module, { minThreads: 0, maxThreads, idleTimeout });
    // A thread that dies between tasks is simply replaced. Unheard, it would end the process.
    this.pool.on('error', () => {});
  }

  get size(): number {
    return this.queue.size;
  }

  async run(task: Task): Promise<Result> {
    const { most, whenFull } = this.settings;
    if (this.size >= most) throw whenFull();
    return this.queue.add(() => this.runInTime(task));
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
