// What a thread is asked to do, and its side of the work.
import type { GameBox } from '../../engine/game-box.ts';
import { InputError } from '../../engine/input-error.ts';
import { findName } from '../../engine/names.ts';
import type { Player } from '../../engine/play-out.ts';
import { commandOf, ExecBot } from './exec-bot.ts';

export interface BotJob {
  /** One for each seat. */
  readonly bots: readonly string[];
  readonly botTimeout: number;
}

/** Each thread gets the whole job, and takes game after game until none is left. */
export interface Task<Job extends BotJob> {
  readonly job: Job;
  /** The first index that is not to be played. */
  readonly end: number;
  /** Shared by all threads, and indexed by `TAKEN` and `FINISHED`. */
  readonly counters: Int32Array;
  /** Shared too. The thread notes its bots' process ids here, for the main thread to end. */
  readonly processIds: Int32Array;
}

export const TAKEN = 0;
export const FINISHED = 1;

/** An error loses its class between threads, so a refusal travels as data. */
export type TaskResult<Tally> = { tally: Tally } | { refusal: { code: string; message: string } };

export const botsOf = ({ bots, sparring }: GameBox): GameBox['bots'] => ({ ...bots, ...sparring });

/** Checks the names that `--bots` gives. */
export const readBots = (box: GameBox, names: readonly string[]): string[] =>
  names.map((name) =>
    commandOf(name) === undefined ? findName('bot', name, Object.keys(botsOf(box))) : name,
  );

/** Calls `play` for each game that this thread takes, and answers with the tally that it fills. */
export async function doTask<Tally>(
  task: Task<BotJob>,
  box: GameBox,
  tally: Tally,
  play: (bots: readonly Player[], index: number) => Promise<void>,
): Promise<TaskResult<Tally>> {
  try {
    const bots = startBots(box, task);
    for (let index; (index = Atomics.add(task.counters, TAKEN, 1)) < task.end;) {
      await play(bots, index);
      Atomics.add(task.counters, FINISHED, 1);
    }
    await Promise.all(bots.filter((bot) => bot instanceof ExecBot).map((bot) => bot.finish()));
    return { tally };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, message } = error;
    const blame =
      code === 'endless-game' ? ` No bot plays to win: ${task.job.bots.join(', ')}.` : '';
    return { refusal: { code, message: message + blame } };
  }
}

/** A command that plays several seats is started once. */
function startBots(box: GameBox, { job, processIds }: Task<BotJob>): Player[] {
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
