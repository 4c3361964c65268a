import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import { limitOf } from '../../table/clocks.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isUrgent, timeText } from './time.ts';
import './time-left.css';

const TICK_MS = 200;

export interface Timing {
  snapshot: Snapshot;
  /** By `performance.now`, when the snapshot's `msLeft` was true. */
  timedAt: number;
  /** The server may be down, and then its clocks stand still too. */
  isOffline?: boolean;
}

/** A seat's time in milliseconds, or `undefined` if no clock runs for it. */
export function useTimeLeft(timing: Timing, seat: Seat): number | undefined {
  const { snapshot, timedAt, isOffline } = timing;
  const { clock, paused, msLeft } = snapshot;
  const given = msLeft?.[seat];
  const isRunning = given !== undefined && !paused && !isOffline;
  const [now, setNow] = useState(() => performance.now());

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  if (!clock || given === undefined) return undefined;
  const spent = paused ? 0 : Math.max(0, now - timedAt);
  // Whatever is over the limit is an allowance for playback.
  return Math.max(0, Math.min(given - spent, limitOf(clock)));
}

/** A seat's clock, sized by the text round it. It draws nothing if none runs for that seat. */
export function TimeLeft({ seat, ...timing }: Timing & { seat: Seat }): ReactNode {
  const ms = useTimeLeft(timing, seat);
  return (
    <Suspense>{ms !== undefined && <ClockFace snapshot={timing.snapshot} ms={ms} />}</Suspense>
  );
}

interface ClockFaceProps {
  snapshot: Snapshot;
  ms: number;
  /** Whose it is, for a screen reader, where nothing beside it says so. */
  label?: string;
  /** In the place of the clock's icon. */
  mark?: ReactNode;
}

/** Screen readers read a timer when asked, and not as it changes. */
export function ClockFace({ snapshot, ms, label, mark }: ClockFaceProps): ReactNode {
  const { t } = useTranslation('company');
  const { clock, paused } = snapshot;
  const isShort = !paused && isUrgent(clock!, ms);
  return (
    <span
      className="time-left"
      role="timer"
      aria-label={label ?? t('time.left')}
      data-urgent={isShort || undefined}
    >
      {paused ? <Icon name="pause" /> : (mark ?? <Icon name="clock" />)}
      {timeText(t, ms)}
      {isShort && <b aria-hidden>!</b>}
    </span>
  );
}
