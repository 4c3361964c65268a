import { useEffect, useLayoutEffect, useState } from 'react';

const IDLE_MS = 5000;

/** Many TVs claim to be 960 pixels wide, and would get a phone's layout. Desktops ignore this. */
export function useTvViewport(): void {
  useLayoutEffect(() => {
    const viewport = document.querySelector<HTMLMetaElement>('meta[name="viewport"]')!;
    const usual = viewport.content;
    viewport.content = 'width=1440';
    return () => void (viewport.content = usual);
  }, []);
}

/** Keeps the screen on, where the browser allows: over HTTPS and on `localhost`. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // A hidden page loses its lock, and some browsers give one only after a tap.
    const request = (): void => {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    const closing = new AbortController();
    for (const chance of ['visibilitychange', 'click']) {
      document.addEventListener(chance, request, { signal: closing.signal });
    }
    request();
    return () => {
      closing.abort();
      release();
    };
  }, []);
}

/** Whether someone has used a pointer or a key in the last few seconds. */
export function useStirred(): boolean {
  const [isStirred, setStirred] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stir = (): void => {
      setStirred(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirred(false), IDLE_MS);
    };
    const closing = new AbortController();
    for (const sign of ['pointermove', 'pointerdown', 'keydown']) {
      addEventListener(sign, stir, { signal: closing.signal, passive: true });
    }
    return () => {
      closing.abort();
      clearTimeout(timer);
    };
  }, []);
  return isStirred;
}

/** A browser may refuse, and the screen then stays as it is. */
export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  change.catch(() => {});
}
