import { useEffect, useEffectEvent, useRef } from 'react';
import type { Snapshot } from '../../../table/messages.ts';
import { ask } from '../../table/requests.ts';
import { canVote, isRunning, seatsToReclaim } from '../attendance.ts';

/** Takes the viewer's seat back from a bot when they open the table or unlock their phone. */
export function useReturn(snapshot: Snapshot, isOffline: boolean): void {
  const isOwed = useRef(seatsToReclaim(snapshot).length > 0);

  const comeBack = useEffectEvent(() => {
    if (!isOwed.current || document.hidden) return;
    isOwed.current = false;
    // A phone that has slept may not know yet that a bot has stepped in, so it asks in any case.
    const isInGame = canVote(snapshot) || seatsToReclaim(snapshot).length > 0;
    if (!isRunning(snapshot) || !isInGame) return;
    // If the network is not up yet, it is tried again on connecting. The banner is there too.
    ask(snapshot.id, 'comeBack').catch(() => (isOwed.current = true));
  });

  useEffect(() => {
    const onVisibilityChange = (): void => {
      isOwed.current = true;
      comeBack();
    };
    document.addEventListener('visibilitychange', onVisibilityChange);
    return () => document.removeEventListener('visibilitychange', onVisibilityChange);
  }, []);

  useEffect(() => {
    if (!isOffline) comeBack();
  }, [isOffline]);
}
