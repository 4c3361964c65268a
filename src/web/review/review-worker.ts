import { loadBox } from '../../games/boxes.ts';
import { runJob, type Job } from './jobs.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  void runJob(data, loadBox, (report) => postMessage(report));
});
