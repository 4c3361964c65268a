import { availableParallelism } from 'node:os';
import type { Plan } from '../../lab/study/plan.ts';
import { FIRST_LOOK, isHopeless } from '../../lab/study/play.ts';
import { addLabTally, emptyLabTally, type LabTally } from '../../lab/study/tally.ts';
import { Crew } from '../threads/crew.ts';
import { commandOf } from '../threads/exec-bot.ts';
import { DEFAULT_BOT_TIMEOUT } from '../threads/flags.ts';
import type { BotJob } from '../threads/task.ts';

export type LabJob = Plan & BotJob;

/** Plays plans on every core, one after another. It must be closed. */
export class LabRunner {
  private readonly crew: Crew<LabJob, LabTally>;
  private readonly botTimeout: number;

  constructor({ threads = availableParallelism(), botTimeout = DEFAULT_BOT_TIMEOUT } = {}) {
    const worker = new URL('./worker.js', import.meta.url);
    this.crew = new Crew(worker, { threads, stopsGently: true });
    this.botTimeout = botTimeout;
  }

  /** Whether Ctrl-C has been pressed. From then on, no more games are played. */
  get isInterrupted(): boolean {
    return this.crew.isInterrupted;
  }

  /** The tally has fewer games than the plan after a Ctrl-C, or if too many of the first stall. */
  async play(plan: Plan): Promise<LabTally> {
    const job = { ...plan, botTimeout: this.botTimeout };
    const tally = emptyLabTally();
    // Each run would start someone's own program anew, and it is promised one start a thread.
    const firstLook = plan.bots.some(commandOf) ? plan.games : Math.min(FIRST_LOOK, plan.games);
    for (const end of [firstLook, plan.games]) {
      const parts = await this.crew.run(job, tally.games, end, plan.games);
      if (isHopeless(parts.reduce(addLabTally, tally))) break;
    }
    return tally;
  }

  close(): Promise<void> {
    return this.crew.close();
  }
}
