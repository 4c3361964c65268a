// Shares a plan's games among helpers, such as web workers.
import type { Plan } from '../../../lab/study/plan.ts';
import { isHopeless } from '../../../lab/study/play.ts';
import { addLabTally, emptyLabTally, type LabTally } from '../../../lab/study/tally.ts';

/** Long enough that sending a tally costs little, and short enough for a lively progress bar. */
const BATCH_MS = 400;

export interface Batch {
  readonly plan: Plan;
  readonly from: number;
  readonly to: number;
}

export interface Helper {
  play(batch: Batch): Promise<LabTally>;
  stop(): void;
}

interface Study {
  /** Ends it at once, with the games so far. */
  readonly signal: AbortSignal;
  readonly onProgress: (games: number) => void;
}

/**
 * The tally always holds the plan's first games with no gap. One that took whichever came in
 * would, when it is cut short, have too few of the long games. The helpers are stopped at the end.
 */
export async function runStudy(
  plan: Plan,
  helpers: readonly Helper[],
  { signal, onProgress }: Study,
): Promise<LabTally> {
  const total = emptyLabTally();
  const early = new Map<number, LabTally>();
  let next = 0;
  let isOver = false;

  function take(from: number, tally: LabTally): void {
    early.set(from, tally);
    for (let part; (part = early.get(total.games)); addLabTally(total, part)) {
      early.delete(total.games);
    }
    onProgress(total.games);
  }

  async function keepBusy(helper: Helper): Promise<void> {
    for (let size = 1; next < plan.games && !isHopeless(total);) {
      const [from, started] = [next, performance.now()];
      next = Math.min(from + size, plan.games);
      const tally = await helper.play({ plan, from, to: next });
      if (isOver) return;
      take(from, tally);
      const fitting = Math.floor((size * BATCH_MS) / (performance.now() - started + 1));
      size = Math.max(1, Math.min(size * 2, fitting));
    }
  }

  const cancelled = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    if (!signal.aborted) await Promise.race([Promise.all(helpers.map(keepBusy)), cancelled]);
    return total;
  } finally {
    isOver = true;
    for (const helper of helpers) helper.stop();
  }
}
