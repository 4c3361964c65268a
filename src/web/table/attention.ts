/** Tells whether anyone is at this screen. */
export class Attention {
  private readonly tell: (isLooking: boolean) => void;
  private readonly closing = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private patience: number | undefined;
  private isLooking = !document.hidden;

  constructor(tell: (isLooking: boolean) => void) {
    this.tell = tell;
    const { signal } = this.closing;
    for (const sign of ['visibilitychange', 'pointerdown', 'pointermove', 'keydown']) {
      document.addEventListener(sign, () => this.stir(), { signal, passive: true });
    }
  }

  /** Someone who touches nothing for so many milliseconds has walked away. */
  setPatience(patience: number | undefined): void {
    if (patience === this.patience) return;
    this.patience = patience;
    this.watchForIdleness();
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.timer);
  }

  private stir(): void {
    this.report(!document.hidden);
    this.watchForIdleness();
  }

  private watchForIdleness(): void {
    clearTimeout(this.timer);
    if (this.patience) this.timer = setTimeout(() => this.report(false), this.patience);
  }

  private report(isLooking: boolean): void {
    if (isLooking !== this.isLooking) this.tell((this.isLooking = isLooking));
  }
}
