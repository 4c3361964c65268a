import { loadLab } from '../../../games/labs.ts';
import { makePlan, type PlanRequest } from '../../../lab/study/plan.ts';
import type { LabResult } from '../../../lab/study/result-types.ts';
import { resultOf } from '../../../lab/study/result.ts';
import { Store } from '../store.ts';
import { runStudy, type Helper } from './study.ts';

/** The first games include loading the bots, and say little about the pace. */
const SETTLING_MS = 1500;

export interface Progress {
  readonly games: number;
  readonly planned: number;
  readonly secondsLeft?: number;
}

interface LabState {
  /** Set while games are being played. */
  readonly progress?: Progress;
  /** The latest, which stays until there is another. */
  readonly result?: LabResult;
  readonly hasFailed?: boolean;
}

/** One game's lab: a study on every core, and what the last one found. */
export class Laboratory extends Store<LabState> {
  private readonly game: string;
  private readonly startHelpers: () => Helper[];
  private running: AbortController | undefined;

  constructor(game: string, startHelpers: () => Helper[]) {
    super({});
    this.game = game;
    this.startHelpers = startHelpers;
  }

  async measure(request: PlanRequest): Promise<void> {
    if (this.running) return;
    const { signal } = (this.running = new AbortController());
    const { result } = this.get();
    const planned = request.games;
    let first: { games: number; at: number } | undefined;

    const onProgress = (games: number): void => {
      if (games === 0) return;
      first ??= { games, at: performance.now() };
      const [played, ms] = [games - first.games, performance.now() - first.at];
      const isSettled = played > 0 && ms > SETTLING_MS;
      const secondsLeft = isSettled ? ((planned - games) * ms) / played / 1000 : undefined;
      this.set({ result, progress: { games, planned, secondsLeft } });
    };

    this.set({ result, progress: { games: 0, planned } });
    try {
      const plan = makePlan(await loadLab(this.game), request);
      const tally = await runStudy(plan, this.startHelpers(), { signal, onProgress });
      this.set({ result: tally.games > 0 ? await resultOf(plan, tally) : result });
    } catch (error) {
      console.warn(error);
      this.set({ result, hasFailed: true });
    } finally {
      this.running = undefined;
    }
  }

  /** The games so far still give a result. */
  cancel = (): void => this.running?.abort();
}
