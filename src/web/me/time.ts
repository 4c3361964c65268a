import { useEffect, useState } from 'react';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** Three days less a minute are still three days. Otherwise time left is never rounded up. */
const NEARLY = 0.05;

/** In the largest unit of which there are at least two, so that 47 hours are not called a day. */
function measure(ms: number): [amount: number, unit: (typeof UNITS)[number][0]] {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? UNITS[3];
  return [Math.max(0, Math.floor(ms / size + NEARLY)), unit];
}

export function duration(ms: number, language: string): string {
  const [amount, unit] = measure(ms);
  return amount.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

/** Such as "3 hours ago", or `undefined` for the last two minutes. */
export function ago(ms: number, language: string): string | undefined {
  const [amount, unit] = measure(ms);
  return unit === 'second'
    ? undefined
    : new Intl.RelativeTimeFormat(language).format(-amount, unit);
}

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}
