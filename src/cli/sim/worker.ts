import { join } from 'node:path';
import type { GameBox } from '../../engine/game-box.ts';
import { coachingOf } from '../../engine/parts.ts';
import { makeRecord, MAX_RECORD_TEXT } from '../../engine/record.ts';
import { findGame } from '../../games/list.ts';
import { seating, simulateGame } from '../../lab/simulate.ts';
import { addTally, emptyTally, type Tally } from '../../lab/tally.ts';
import { writeText } from '../output.ts';
import { doTask, type Task, type TaskResult } from '../threads/task.ts';
import type { Job } from './job.ts';

export default async function work(task: Task<Job>): Promise<TaskResult<Tally>> {
  const { job } = task;
  const { setup, seed, swap } = job;
  const box = findGame(job.game);
  const coach = job.calibration ? await coachingOf(box).load(setup) : undefined;
  const tally = emptyTally(job.bots.length);
  return doTask(task, box, tally, async (bots, index) => {
    const entries = job.records === undefined ? undefined : [];
    const simulation = { game: box.game, setup, bots, seed, swap, coach };
    addTally(tally, await simulateGame(simulation, index, entries));
    if (entries) writeRecord(box, job, index, entries);
  });
}

function writeRecord({ game }: GameBox, job: Job, index: number, entries: string[]): void {
  const number = String(index + 1).padStart(String(job.games).length, '0');
  const file = join(job.records!, `${job.game}-${job.seed}-${number}.json`);
  const names = seating(game, job.setup, index).map((bot) =>
    job.bots[bot]!.slice(0, MAX_RECORD_TEXT),
  );
  writeText(file, `${JSON.stringify(makeRecord(job.game, job.setup, entries, names), null, 2)}\n`);
}
