/** Does one thing at a time, in the order asked. Work that has nothing to wait for starts at once. */
export class Queue {
  isBusy = false;
  private readonly waiting: (() => void)[] = [];

  get length(): number {
    return this.waiting.length;
  }

  async add<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.isBusy) await new Promise<void>((start) => this.waiting.push(start));
    this.isBusy = true;
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.isBusy = false;
    }
  }
}
