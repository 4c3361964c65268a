/** A commit costs as much as several moves, so a busy server leaves this long between two. */
export const COMMIT_GAP_MS = 10;

export interface Job<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Runs one batch at a time, of all that has arrived meanwhile. A lone job never waits for company. */
export class Batches<Item, Result = void> {
  /** While jobs come in crowds, it resolves just in time for more to join the next batch. */
  busyUntil: Promise<void> | undefined;
  private readonly run: (jobs: Job<Item, Result>[]) => Promise<void>;
  private readonly gapMs: number;
  private waiting: Job<Item, Result>[] = [];
  private running: Promise<void> | undefined;

  /** `run` settles each job. If it fails, those that are left get its error. */
  constructor(run: (jobs: Job<Item, Result>[]) => Promise<void>, gapMs: number) {
    this.run = run;
    this.gapMs = gapMs;
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.running ??= this.runAll();
    });
  }

  async finish(): Promise<void> {
    await this.running;
  }

  private async runAll(): Promise<void> {
    await nextTurn();
    while (this.waiting.length > 0) {
      const [jobs, start] = [this.waiting, performance.now()];
      this.waiting = [];
      const running = this.runThenPause(jobs, start);
      if (jobs.length > 1) this.busyUntil = running;
      await running;
      this.busyUntil = undefined;
      await nextTurn();
    }
    this.running = undefined;
  }

  private async runThenPause(jobs: Job<Item, Result>[], start: number): Promise<void> {
    await this.run(jobs).catch((error: unknown) => {
      for (const { reject } of jobs) reject(error);
    });
    const isBusy = jobs.length + this.waiting.length > 1;
    const pauseMs = start + this.gapMs - performance.now();
    if (isBusy && pauseMs >= 1) await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
