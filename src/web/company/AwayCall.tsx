import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Spoken } from '../../ui/Spoken.tsx';
import { missingSeats, namesAt } from './attendance.ts';

/** A reload, or a glance at another app, takes less than this. */
const GRACE_MS = 2500;

/** Those of these seats that have been in the list for a while. */
function useLasting(seats: readonly Seat[]): Seat[] {
  const [earlier, setEarlier] = useState<readonly Seat[]>([]);
  const lasting = earlier.filter((seat) => seats.includes(seat));
  if (lasting.length < earlier.length) setEarlier(lasting);

  const list = JSON.stringify(seats);
  useEffect(() => {
    const timer = setTimeout(() => setEarlier(JSON.parse(list) as Seat[]), GRACE_MS);
    return () => clearTimeout(timer);
  }, [list]);
  return lasting;
}

interface AwayCallProps {
  snapshot: Snapshot;
  players: readonly TablePlayer[];
  onOpen: () => void;
}

/** Says that the table waits for someone who is not there, and leads to what can be done. */
export function AwayCall({ snapshot, players, onOpen }: AwayCallProps): ReactNode {
  const { t } = useTranslation('company');
  const names = namesAt(players, useLasting(missingSeats(snapshot)));
  return (
    <div className="away-call" role="status">
      {names.length > 0 && (
        <button aria-haspopup="dialog" onClick={onOpen}>
          <span className="away-call-face">
            <Spoken text={t('bar.away', { names, count: names.length })}>
              <bdi className="one-line">{names.join(', ')}</bdi>
              <small>
                <Icon name="moon" />
                {t('seat.away')}
              </small>
            </Spoken>
            <Icon name="forward" />
          </span>
        </button>
      )}
    </div>
  );
}
