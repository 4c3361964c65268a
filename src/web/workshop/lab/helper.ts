import type { BatchReply } from '../../offline/bot-worker.ts';
import type { Helper } from './study.ts';

/** It runs the bots' script, since one of its own would bring another copy of every game. */
export function startLabWorker(): Helper {
  const worker = new Worker(new URL('../../offline/bot-worker.ts', import.meta.url), {
    type: 'module',
  });
  return {
    stop: () => worker.terminate(),
    play: (batch) =>
      new Promise((resolve, reject) => {
        const fail = (cause: string): void => reject(new Error(cause));
        worker.onerror = ({ message }) => fail(message);
        worker.onmessage = ({ data }: MessageEvent<BatchReply>) =>
          'tally' in data ? resolve(data.tally) : fail(data.failure);
        worker.postMessage(batch);
      }),
  };
}
