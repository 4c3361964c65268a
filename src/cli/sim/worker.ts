import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameBox } from '../../engine/game-box.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Player } from '../../engine/play-out.ts';
import { makeRecord, MAX_RECORD_TEXT } from '../../engine/record.ts';
import { findGame } from '../../games/list.ts';
import { seating, simulateGame } from '../../lab/simulate.ts';
import { addTally, emptyTally, type Tally } from '../../lab/tally.ts';
import { fileProblem } from '../files.ts';
import { commandOf, ExecBot } from './exec-bot.ts';
import { botsOf, FINISHED, TAKEN, type Job, type Task, type TaskResult } from './job.ts';

export default async function work(task: Task): Promise<TaskResult> {
  try {
    return { tally: await playGames(task) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, message } = error;
    const blame =
      code === 'endless-game' ? ` No bot plays to win: ${task.job.bots.join(', ')}.` : '';
    return { refusal: { code, message: message + blame } };
  }
}

async function playGames(task: Task): Promise<Tally> {
  const { job, counters } = task;
  const box = findGame(job.game);
  const bots = startBots(box, task);
  const coach = job.calibration ? await box.coaching.load(job.setup) : undefined;
  const simulation = {
    game: box.game,
    setup: job.setup,
    bots,
    seed: job.seed,
    swap: job.swap,
    coach,
  };
  const tally = emptyTally(bots.length);

  for (let index; (index = Atomics.add(counters, TAKEN, 1)) < job.games;) {
    const entries = job.records === undefined ? undefined : [];
    addTally(tally, await simulateGame(simulation, index, entries));
    if (entries) writeRecord(box, job, index, entries);
    Atomics.add(counters, FINISHED, 1);
  }
  await Promise.all(bots.filter((bot) => bot instanceof ExecBot).map((bot) => bot.finish()));
  return tally;
}

/** A command that plays several seats is started once. */
function startBots(box: GameBox, { job, processIds }: Task): Player[] {
  const byName = new Map<string, Player>(Object.entries(botsOf(box)));
  return job.bots.map((name, index) => {
    if (!byName.has(name)) {
      const bot = new ExecBot(box.game, commandOf(name)!, job.botTimeout);
      Atomics.store(processIds, index, bot.processId);
      byName.set(name, bot);
    }
    return byName.get(name)!;
  });
}

function writeRecord({ game }: GameBox, job: Job, index: number, entries: string[]): void {
  const number = String(index + 1).padStart(String(job.games).length, '0');
  const file = join(job.records!, `${job.game}-${job.seed}-${number}.json`);
  const names = seating(game, job.setup, index).map((bot) =>
    job.bots[bot]!.slice(0, MAX_RECORD_TEXT),
  );
  const record = makeRecord(job.game, job.setup, entries, names);
  try {
    writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
  } catch (error) {
    throw new InputError('unwritable', `Cannot write ${file}: ${fileProblem(error)}.`);
  }
}
