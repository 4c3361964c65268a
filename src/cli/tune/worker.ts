import { loadLab } from '../../games/labs.ts';
import { findGame } from '../../games/list.ts';
import { playWithMenus, type Round, type Trial } from '../../lab/tuning/trial.ts';
import { doTask, type BotJob, type Task, type TaskResult } from '../threads/task.ts';

export type RoundJob = Round & BotJob & { readonly game: string };

export type Numbered = [index: number, trial: Trial];

export default async function work(task: Task<RoundJob>): Promise<TaskResult<Numbered[]>> {
  const { job } = task;
  const lab = await loadLab(job.game);
  const tunable = lab.casting!.tunable(job.setup);
  const trials: Numbered[] = [];
  return doTask(task, findGame(job.game), trials, async (bots, index) => {
    trials.push([index, await playWithMenus(lab, tunable, job, bots, index)]);
  });
}
