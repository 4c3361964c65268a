import { loadLab } from '../../games/labs.ts';
import { findGame } from '../../games/list.ts';
import { playInto } from '../../lab/study/play.ts';
import { emptyLabTally, type LabTally } from '../../lab/study/tally.ts';
import { doTask, type Task, type TaskResult } from '../threads/task.ts';
import type { LabJob } from './runner.ts';

export default async function work(task: Task<LabJob>): Promise<TaskResult<LabTally>> {
  const { job } = task;
  const lab = await loadLab(job.game);
  const tally = emptyLabTally();
  return doTask(task, findGame(job.game), tally, (bots, index) =>
    playInto(tally, lab, job, bots, index),
  );
}
