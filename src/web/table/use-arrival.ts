import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Snapshot } from '../../table/messages.ts';
import { showProblem } from '../frame/problems.ts';
import { arrival } from '../go-to-table.ts';
import { ask } from './requests.ts';

const owesRandomness = ({ seats, dice }: Snapshot): boolean =>
  seats.some(
    (seat, index) => seat?.you && !seat.local && dice?.added.includes(index + 1) === false,
  );

/**
 * Does what coming to a lobby implies, once the page is watching and so misses no move: it starts a
 * game against bots, takes up a seat that was kept, adds randomness to the dice, or follows the group
 * to another game. Returns whether the lobby should stay hidden, because it is about to go.
 */
export function useArrival(id: string, snapshot: Snapshot | undefined): boolean {
  const [, navigate] = useLocation();
  const [hasFailed, setFailed] = useState(false);
  const lobby = snapshot?.started === false ? snapshot : undefined;
  const movedTo = lobby?.rematch;
  const expected = lobby?.seats.filter((seat) => seat?.expected) ?? [];
  const isLastToCome = lobby?.startsItself === true && expected.every((seat) => seat!.you);
  // Joining again starts a game that a restart caught between the last arrival and the start.
  const isAwaited = (isLastToCome ? lobby.seats : expected).some((seat) => seat?.you);
  const shouldJoin = isAwaited || (lobby !== undefined && owesRandomness(lobby));
  const shouldStart = lobby !== undefined && arrival().start === true;
  const request = shouldStart ? 'start' : shouldJoin && 'join';

  useEffect(() => {
    if (movedTo) return navigate(`/t/${movedTo}`, { replace: true, state: arrival() });
    if (!request) return;
    ask(id, request).catch((error: unknown) => {
      showProblem(error);
      setFailed(true);
    });
  }, [id, movedTo, request, navigate]);

  return !hasFailed && (shouldStart || isLastToCome || Boolean(movedTo));
}
