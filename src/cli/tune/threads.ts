import { InputError } from '../../engine/input-error.ts';
import type { Tunable } from '../../engine/tuning.ts';
import type { Plan } from '../../lab/study/plan.ts';
import { FIRST_LOOK, MOST_STALLS } from '../../lab/study/play.ts';
import { search, type Found } from '../../lab/tuning/search.ts';
import type { Menus, Trial } from '../../lab/tuning/trial.ts';
import { Crew } from '../threads/crew.ts';
import type { Numbered, RoundJob } from './worker.ts';

/** The most games that are held at once, however large the budget. */
const BATCH = 2000;

export interface Threads {
  readonly threads: number;
  readonly botTimeout: number;
}

/** Spends the plan's games on the search. After a Ctrl-C it gives the best so far. */
export async function searchOnThreads(
  { game, setup, bots, seed, games }: Plan,
  { contenders }: Tunable,
  { threads, botTimeout }: Threads,
): Promise<Found & { isInterrupted: boolean }> {
  const worker = new URL('./worker.js', import.meta.url);
  const crew = new Crew<RoundJob, Numbered[]>(worker, { threads, stopsGently: true });
  let stalls = 0;

  async function* play(menus: Menus, first: number, end: number): AsyncIterable<Trial> {
    const job = { game, setup, bots, seed, menus, botTimeout };
    for (let from = first; from < end && !crew.isInterrupted;) {
      const to = Math.min(end, from < FIRST_LOOK ? FIRST_LOOK : from + BATCH);
      // In the order of their numbers, so that it makes no difference which thread played which.
      const played = (await crew.run(job, from, to, games)).flat().sort(([a], [b]) => a - b);
      stalls += played.filter(([, { winner }]) => winner === undefined).length;
      if (to >= FIRST_LOOK && stalls > to * MOST_STALLS) {
        const problem = `${stalls} of the first ${to} games never ended, so there is little to tune by.`;
        throw new InputError('endless-game', `${problem} Run the lab without --tune to see why.`);
      }
      for (const [, trial] of played) yield trial;
      from = to;
    }
  }

  const found = await search({ contenders, games, seed, play }).finally(() => crew.close());
  return { ...found, isInterrupted: crew.isInterrupted };
}
