import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { SessionState } from '../table/session.ts';

const RESULT_MS = 8000;

/** Moves on to the group's next table, but not before a game that ended here has shown its result. */
export function useFollowGroup({ snapshot, playback }: SessionState): void {
  const [, navigate] = useLocation();
  const [owesResult, setOwesResult] = useState(false);
  const isOver = playback?.position.over;
  if (isOver === false && !owesResult) setOwesResult(true);

  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setOwesResult(false), RESULT_MS);
    return () => clearTimeout(timer);
  }, [isOver]);

  const next = owesResult ? undefined : snapshot?.rematch;
  useEffect(() => {
    if (next) navigate(`/tv/${next}`, { replace: true });
  }, [next, navigate]);
}
