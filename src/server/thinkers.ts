import { availableParallelism } from 'node:os';
import type { BotQuestion } from '../table/bot-question.ts';
import type { CoachQuestion, Hint } from '../table/coach-question.ts';
import { StatusError } from './errors.ts';
import type { Limits } from './limits.ts';
import { WorkError, WorkQueue } from './work-queue.ts';

const QUICK_WORKER = new URL('./bot-worker.js', import.meta.url);
const SLOW_WORKER = new URL('./slow-bot-worker.js', import.meta.url);

const IDLE_WORKER_MS = 60_000;
const RETRY_SECONDS = 5;

/** The level that searches. The others answer in about a millisecond. */
const SLOW_BOT = 'expert';

interface Thinkers {
  readonly askBot: (question: BotQuestion) => Promise<string>;
  readonly askCoach: (question: CoachQuestion) => Promise<Hint>;
  /** How many questions the bots have in hand. The coach's would show who takes a hint. */
  readonly sizes: () => Record<string, number>;
  close(): Promise<unknown>;
}

/** Three queues, so that neither a quick bot nor a hint waits behind other tables' experts. */
export function startThinkers(limits: Limits): Thinkers {
  const common = {
    threads: Math.max(1, availableParallelism() - 1),
    idleMs: IDLE_WORKER_MS,
    seconds: limits['work-seconds'],
  };
  const botQueue = (name: string, module: URL): WorkQueue<BotQuestion, string> =>
    new WorkQueue({
      ...common,
      name,
      module,
      most: limits['bot-queue'],
      whenFull: () => new WorkError(`The queue for ${name} is full. Their tables will ask again.`),
    });
  const [quick, slow] = [botQueue('bots', QUICK_WORKER), botQueue('experts', SLOW_WORKER)];
  const busy = 'The coach is busy with other hints. Try again in a few seconds.';
  const coaches = new WorkQueue<CoachQuestion, Hint>({
    ...common,
    name: 'hints',
    module: SLOW_WORKER,
    most: limits['hint-queue'],
    whenFull: () => new StatusError(429, 'coach-busy', busy, RETRY_SECONDS),
  });
  return {
    // Even a forced move takes its bot's queue, as whether there is a choice may be a secret.
    askBot: (question) => (question.bot === SLOW_BOT ? slow : quick).run(question),
    askCoach: (question) => coaches.run(question),
    sizes: () => ({ bots: quick.size, experts: slow.size }),
    close: () => Promise.all([quick, slow, coaches].map((queue) => queue.close())),
  };
}
