import { loadBox } from '../../games/boxes.ts';
import { answerAsBot, type BotQuestion } from '../../table/bot-question.ts';
import { deviceRandom } from './device-random.ts';

let worker: Worker | undefined;
let isBroken = false;

function askWorker(question: BotQuestion): Promise<string | null> {
  const asked = (worker ??= new Worker(new URL('./bot-worker.ts', import.meta.url), {
    type: 'module',
  }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const settle = (answer: string | null): void => {
      asked.removeEventListener('error', giveUp);
      port1.close();
      resolve(answer);
    };
    const giveUp = (): void => settle(null);
    asked.addEventListener('error', giveUp);
    port1.onmessage = ({ data }: MessageEvent<string | null>) => settle(data);
    asked.postMessage(question, [port2]);
  });
}

/** Bots think in a worker, to keep the board smooth. If its code can't be had, they think here. */
export async function askDeviceBot(question: BotQuestion): Promise<string> {
  const answer = isBroken ? null : await askWorker(question);
  if (answer !== null) return answer;
  isBroken = true;
  return answerAsBot(await loadBox(question.game), question, deviceRandom);
}
