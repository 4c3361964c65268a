import { Presets, SingleBar } from 'cli-progress';
import type { Piscina } from 'piscina';
import { InputError } from '../../engine/input-error.ts';
import { threadPool } from '../../server/thread-pool.ts';
import { endProcessGroup } from './exec-bot.ts';
import { FINISHED, TAKEN, type BotJob, type Task, type TaskResult } from './task.ts';

/** npm passes on the Ctrl-C that the terminal has already sent, so one press can come twice. */
const ECHO_MS = 1000;

const sharedNumbers = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

interface CrewSettings {
  readonly threads: number;
  /** If set, a first Ctrl-C ends the run after the games in hand, and not the process. */
  readonly stopsGently?: boolean;
}

/** Threads that share out numbered games. They stay warm from one run to the next. */
export class Crew<Job extends BotJob, Tally> {
  private readonly pool: Piscina<Task<Job>, TaskResult<Tally>>;
  private readonly threads: number;
  private tasks: readonly Task<Job>[] = [];
  private hideProgress = (): void => {};
  private interruptedAt: number | undefined;

  constructor(worker: URL, { threads, stopsGently }: CrewSettings) {
    this.threads = threads;
    this.pool = threadPool(worker, { minThreads: threads, maxThreads: threads });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
      const onSignal = (): void => {
        this.takeNoMore();
        if (signal === 'SIGINT' && stopsGently) {
          this.interruptedAt ??= performance.now();
          if (performance.now() - this.interruptedAt < ECHO_MS) return;
        }
        this.cleanUp();
        process.off(signal, onSignal);
        process.kill(process.pid, signal);
      };
      process.on(signal, onSignal);
    }
  }

  get isInterrupted(): boolean {
    return this.interruptedAt !== undefined;
  }

  /**
   * Plays the games from `from` up to but not including `end`, and gives each thread's tally.
   * After a Ctrl-C they hold the first so many of those games, with no gaps.
   */
  async run(job: Job, from: number, end: number, total = end): Promise<Tally[]> {
    if (this.isInterrupted || from >= end) return [];
    const counters = sharedNumbers(2).fill(from);
    this.tasks = Array.from({ length: this.threads }, () => {
      return { job, end, counters, processIds: sharedNumbers(job.bots.length) };
    });
    this.hideProgress = showProgress(total, () => Atomics.load(counters, FINISHED));

    const runs = this.tasks.map(async (task) => {
      const result = await this.pool.run(task);
      if ('refusal' in result) throw new InputError(result.refusal.code, result.refusal.message);
      return result.tally;
    });
    try {
      return await Promise.all(runs);
    } finally {
      // After a failure, bots are ended before their pipes close, or their complaints would bury ours.
      this.takeNoMore();
      this.cleanUp();
      await Promise.allSettled(runs);
      this.cleanUp();
      this.tasks = [];
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private takeNoMore(): void {
    for (const { counters, end } of this.tasks) Atomics.store(counters, TAKEN, end);
  }

  private cleanUp(): void {
    this.hideProgress();
    for (const { processIds } of this.tasks) processIds.filter(Boolean).forEach(endProcessGroup);
  }
}

/** The bar draws only on a terminal. Returns a function that removes it. */
function showProgress(total: number, finished: () => number): () => void {
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true }, Presets.shades_classic);
  bar.start(total, finished());
  const timer = setInterval(() => bar.update(finished()), 100);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}
