import { useEffect, useState } from 'react';
import { api } from '../api.ts';

const RENEW_MS = 10 * 60_000;
const CHECK_MS = 5000;

interface Lease {
  readonly code: string;
  readonly askedAt: number;
  readonly msLeft: number;
}

/** The room code of a table's group. It is renewed while it is shown, and hidden if it runs out. */
export function useRoomCode(id: string): string | undefined {
  const [code, setCode] = useState<string>();

  useEffect(() => {
    let lease: Lease | undefined;
    let isClosed = false;
    // Timers stop while a device sleeps and the date does not, so the date is looked at often.
    const check = (): void => {
      const now = Date.now();
      if (lease && now + CHECK_MS >= lease.askedAt + lease.msLeft) setCode(undefined);
      if (lease && now - lease.askedAt < RENEW_MS) return;
      api<Omit<Lease, 'askedAt'>>('POST', `/tables/${id}/code`).then(
        (answer) => {
          lease = { ...answer, askedAt: now };
          if (!isClosed) setCode(answer.code);
        },
        // The next check tries again, and the link works meanwhile.
        () => {},
      );
    };
    check();
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      isClosed = true;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, [id]);

  return code;
}
