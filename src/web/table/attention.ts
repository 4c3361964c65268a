/** Someone who is being waited for, and touches nothing for this long, has walked away. */
export const IDLE_MS = 90_000;

/** Tells whether anyone is at this screen. */
export class Attention {
  private readonly tell: (isLooking: boolean) => void;
  private readonly closing = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAwaited = false;
  private isLooking = !document.hidden;

  constructor(tell: (isLooking: boolean) => void) {
    this.tell = tell;
    const { signal } = this.closing;
    for (const sign of ['visibilitychange', 'pointerdown', 'pointermove', 'keydown']) {
      document.addEventListener(sign, () => this.stir(), { signal, passive: true });
    }
  }

  setAwaited(isAwaited: boolean): void {
    if (isAwaited === this.isAwaited) return;
    this.isAwaited = isAwaited;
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
    if (this.isAwaited) this.timer = setTimeout(() => this.report(false), IDLE_MS);
  }

  private report(isLooking: boolean): void {
    if (isLooking !== this.isLooking) this.tell((this.isLooking = isLooking));
  }
}
