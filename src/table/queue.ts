/** Does one thing at a time, in the order asked. Work that has nothing to wait for starts at once. */
export class Queue {
  private waiting: (() => void)[] | undefined;

  get isBusy(): boolean {
    return this.waiting !== undefined;
  }

  async add<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.waiting) await new Promise<void>((start) => this.waiting!.push(start));
    else this.waiting = [];
    try {
      return await work();
    } finally {
      const next = this.waiting!.shift();
      if (next) next();
      else this.waiting = undefined;
    }
  }
}
