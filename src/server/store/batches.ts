/** A commit costs as much as a few dozen moves, so a busy server leaves this long between two. */
export const COMMIT_GAP_MS = 5;

export interface Job<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/** Runs one batch at a time, of all that has arrived meanwhile. A lone job never waits for company. */
export class Batches<Item, Result = void> {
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
    await new Promise((resolve) => setImmediate(resolve));
    while (this.waiting.length > 0) {
      const [jobs, start] = [this.waiting, performance.now()];
      this.waiting = [];
      await this.run(jobs).catch((error: unknown) => {
        for (const { reject } of jobs) reject(error);
      });
      const isBusy = jobs.length + this.waiting.length > 1;
      const pauseMs = isBusy ? start + this.gapMs - performance.now() : 0;
      await new Promise((resolve) =>
        pauseMs >= 1 ? setTimeout(resolve, pauseMs) : setImmediate(resolve),
      );
    }
    this.running = undefined;
  }
}
