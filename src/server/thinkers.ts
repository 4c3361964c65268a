import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { BotQuestion } from '../table/bot-question.ts';
import type { CoachQuestion, Hint } from '../table/coach-question.ts';
import { threadPool } from './thread-pool.ts';

const IDLE_WORKER_MS = 60_000;

/** The level that searches. The others answer in about a millisecond. */
const SLOW_BOT = 'expert';

export interface Thinkers {
  readonly askBot: (question: BotQuestion) => Promise<string>;
  readonly askCoach: (question: CoachQuestion) => Promise<Hint>;
  close(): Promise<unknown>;
}

const newPool = <Question, Answer>(): Piscina<Question, Answer> =>
  threadPool(new URL('./bot-worker.js', import.meta.url), {
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: IDLE_WORKER_MS,
  });

/** Three queues, so that neither a quick bot nor a hint waits behind other tables' experts. */
export function startThinkers(): Thinkers {
  const quick = newPool<BotQuestion, string>();
  const slow = newPool<BotQuestion, string>();
  const coaches = newPool<CoachQuestion, Hint>();
  return {
    // Even a forced move takes its bot's queue, as whether there is a choice may be a secret.
    askBot: (question) => (question.bot === SLOW_BOT ? slow : quick).run(question),
    askCoach: (question) => coaches.run(question),
    close: () => Promise.all([quick, slow, coaches].map((pool) => pool.destroy())),
  };
}
