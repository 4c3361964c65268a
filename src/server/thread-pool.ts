import { Piscina } from 'piscina';

type PoolOptions = Pick<Piscina['options'], 'minThreads' | 'maxThreads'> & { idleTimeout?: number };

/** Threads that run a compiled module's default export. They can be stopped at any moment. */
export const threadPool = <Task, Result>(
  module: URL,
  options: PoolOptions,
): Piscina<Task, Result> =>
  new Piscina({
    ...options,
    filename: new URL('./thread-entry.cjs', import.meta.url).href,
    workerData: module.href,
  });
