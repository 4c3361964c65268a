import type { Seat } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Review } from '../../lab/review/review.ts';
import type { Failure, Job, Report } from './jobs.ts';

/** A worker that does one job at a time. A job fails with an error whose code is a `Failure`. */
export class Reviewer {
  private worker: Worker | undefined;

  review(record: GameRecord, onProgress: (share: number) => void): Promise<Review> {
    return this.run({ record }, onProgress) as Promise<Review>;
  }

  accuracy(record: GameRecord, seat: Seat): Promise<number | null> {
    return this.run({ record, seat }) as Promise<number | null>;
  }

  /** Stops at once. The job at hand never settles, and another would start a new worker. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private run(job: Job, onProgress?: (share: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      // A worker remembers an import that failed, so the next job gets a fresh one.
      const fail = (code: Failure): void => {
        this.stop();
        reject(new InputError(code, 'The coach gave no review.'));
      };
      this.worker ??= new Worker(new URL('../offline/bot-worker.ts', import.meta.url), {
        type: 'module',
      });
      this.worker.onerror = () => fail('no-coach');
      this.worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('failure' in data) fail(data.failure);
        else resolve(data.result);
      };
      this.worker.postMessage(job);
    });
  }
}
