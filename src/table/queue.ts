/** Does so many things at a time, in the order asked. Work with nothing to wait for starts at once. */
export class Queue {
  private readonly atOnce: number;
  private readonly turns: (() => void)[] = [];
  private running = 0;

  constructor(atOnce = 1) {
    this.atOnce = atOnce;
  }

  get waiting(): number {
    return this.turns.length;
  }

  /** With what is under way. */
  get size(): number {
    return this.running + this.waiting;
  }

  get isBusy(): boolean {
    return this.running > 0;
  }

  async add<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.running < this.atOnce) this.running++;
    else await new Promise<void>((start) => this.turns.push(start));
    try {
      return await work();
    } finally {
      const next = this.turns.shift();
      if (next) next();
      else this.running--;
    }
  }
}
