// Where bots and the coach think on this device: in a worker, to keep the board smooth.
import { loadBox } from '../../games/boxes.ts';
import { think, type Answer, type Question } from '../../table/thinking.ts';
import type { Reply } from './bot-worker.ts';
import { deviceRandom } from './device-random.ts';

interface Thinker {
  readonly worker: Worker;
  questions: number;
}

let current: Thinker | undefined;
let hasNoWorker = false;

const newThinker = (): Thinker => ({
  worker: new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }),
  questions: 0,
});

function replyFrom(worker: Worker, question: Question): Promise<Reply> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const settle = (reply: Reply): void => {
      worker.removeEventListener('error', giveUp);
      port1.close();
      resolve(reply);
    };
    const giveUp = (): void => settle(null);
    worker.addEventListener('error', giveUp);
    port1.onmessage = ({ data }: MessageEvent<Reply>) => settle(data);
    worker.postMessage(question, [port2]);
  });
}

async function askWorker(question: Question): Promise<Reply> {
  const thinker = (current ??= newThinker());
  thinker.questions++;
  const reply = await replyFrom(thinker.worker, question);
  // A worker never again tries a module that failed to load, so the next question gets a new one.
  if (thinker === current && !(reply && 'answer' in reply)) current = undefined;
  if (--thinker.questions === 0 && thinker !== current) thinker.worker.terminate();
  return reply;
}

/** If the worker's own code can't be had, the page thinks, for as long as it has what it takes. */
export async function thinkOnDevice(question: Question): Promise<Answer> {
  const reply = hasNoWorker ? null : await askWorker(question);
  if (reply && 'error' in reply) throw reply.error;
  if (reply) return reply.answer;
  hasNoWorker = true;
  try {
    return await think(await loadBox(question.game), question, deviceRandom);
  } catch (error) {
    hasNoWorker = false;
    throw error;
  }
}
