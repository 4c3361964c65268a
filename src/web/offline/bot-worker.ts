// Reviews and the lab use this script too: one of their own would bring another copy of every game.
import { loadBox } from '../../games/boxes.ts';
import type { LabTally } from '../../lab/study/tally.ts';
import { think, type Answer, type Question } from '../../table/thinking.ts';
import { runJob, type Job } from '../review/jobs.ts';
import type { Batch } from '../workshop/lab/study.ts';
import { deviceRandom } from './device-random.ts';

/** `null` if the worker can't get the game's code. */
export type Reply = { readonly answer: Answer } | { readonly error: unknown } | null;

async function replyTo(question: Question): Promise<Reply> {
  const box = await loadBox(question.game).catch(() => null);
  try {
    return box && { answer: await think(box, question, deviceRandom) };
  } catch (error) {
    return { error };
  }
}

export type BatchReply = { readonly tally: LabTally } | { readonly failure: string };

async function play({ plan, from, to }: Batch): Promise<BatchReply> {
  try {
    const { playBatch } = await import('../../lab/study/play.ts');
    return { tally: await playBatch(plan, from, to) };
  } catch (error) {
    return { failure: String(error) };
  }
}

/** Each question comes with a port for its reply. A review or the lab has the worker to itself. */
addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question | Job | Batch>) => {
  if ('plan' in data) void play(data).then((reply) => postMessage(reply));
  else if ('record' in data) void runJob(data, loadBox, (report) => postMessage(report));
  else void replyTo(data).then((reply) => port!.postMessage(reply));
});
