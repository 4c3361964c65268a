import { Presets, SingleBar } from 'cli-progress';
import { InputError } from '../../engine/input-error.ts';
import { addTally, emptyTally, type Tally } from '../../lab/tally.ts';
import { endProcessGroup } from './exec-bot.ts';
import { threadPool } from '../../server/thread-pool.ts';
import { FINISHED, TAKEN, type Job, type Task, type TaskResult } from './job.ts';

const sharedNumbers = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

export async function runOnThreads(job: Job, threads: number): Promise<Tally> {
  const pool = threadPool<Task, TaskResult>(new URL('./worker.js', import.meta.url), {
    minThreads: threads,
    maxThreads: threads,
  });
  const counters = sharedNumbers(2);
  const tasks = Array.from({ length: threads }, (): Task => {
    return { job, counters, processIds: sharedNumbers(job.bots.length) };
  });

  const hideProgress = showProgress(job.games, () => Atomics.load(counters, FINISHED));
  const cleanUp = (): void => {
    hideProgress();
    for (const { processIds } of tasks) processIds.filter(Boolean).forEach(endProcessGroup);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => {
      cleanUp();
      process.kill(process.pid, signal);
    });
  }

  const run = async (task: Task): Promise<Tally> => {
    const result = await pool.run(task);
    if ('refusal' in result) throw new InputError(result.refusal.code, result.refusal.message);
    return result.tally;
  };
  const runs = tasks.map(run);
  try {
    return (await Promise.all(runs)).reduce(addTally, emptyTally(job.bots.length));
  } catch (error) {
    // Bots are ended before their pipes close, or their complaints would bury our message.
    Atomics.store(counters, TAKEN, job.games);
    cleanUp();
    await Promise.allSettled(runs);
    throw error;
  } finally {
    cleanUp();
    await pool.destroy();
  }
}

/** The bar draws only on a terminal. Returns a function that removes it. */
function showProgress(total: number, finished: () => number): () => void {
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true }, Presets.shades_classic);
  bar.start(total, 0);
  const timer = setInterval(() => bar.update(finished()), 100);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}
