import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../../table/messages.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Pawn } from '../../../ui/Pawn.tsx';
import { codeOf, problemText } from '../../frame/problems.ts';
import { guestName, signIn } from '../../guest.ts';
import { ask } from '../../table/requests.ts';

/** These will not go away by trying again. */
const FINAL = ['no-such-offer', 'already-seated', 'game-over'];
const WELL_FORMED = /^[\w-]{1,40}$/;

interface SeatClaimProps {
  snapshot: Snapshot;
  seatKey: string;
  onClaimed: () => void;
  onClose: () => void;
}

/** It asks for a tap, or an app that previews links could spend this one. */
export function SeatClaim({ snapshot, seatKey, onClaimed, onClose }: SeatClaimProps): ReactNode {
  const { t } = useTranslation('company');
  const latest = snapshot.notices.findLast(({ type }) => type.startsWith('seat-'));
  const name = latest?.type === 'seat-offered' ? latest.name : undefined;
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const isHopeless = latest?.type === 'seat-claimed' || !WELL_FORMED.test(seatKey);
  const problem = isHopeless && !isBusy ? 'no-such-offer' : refusal;
  const isSpent = problem !== undefined && FINAL.includes(problem);
  const seat = snapshot.seats.find((seat) => seat && !seat.bot && seat.name === name);

  const claim = async (): Promise<void> => {
    setBusy(true);
    try {
      // A browser with no name would be given one at random, and bring it to the next game.
      if (name && guestName.get() === '') guestName.set(name);
      await signIn();
      await ask(snapshot.id, 'claimSeat', seatKey);
      onClaimed();
    } catch (error) {
      setRefusal(codeOf(error));
      setBusy(false);
    }
  };

  return (
    <Dialog title={t(isSpent ? 'claim.failed' : 'claim.title')} onClose={onClose}>
      {!isSpent && (
        <p className="seat-claim felt">
          {seat && <Pawn pawn={seat.pawn} />}
          {t(name ? 'claim.text' : 'claim.textUnnamed', { name })}
        </p>
      )}
      {problem && <p role="alert">{problemText(problem)}</p>}
      <button
        className="button button-gold"
        data-autofocus
        disabled={isBusy}
        onClick={isSpent ? onClose : () => void claim()}
      >
        {t(isSpent ? 'claim.toTable' : 'claim.take')}
      </button>
    </Dialog>
  );
}
