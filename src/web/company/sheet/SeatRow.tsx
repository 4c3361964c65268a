import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOverDays } from '../../../table/clocks.ts';
import type { Snapshot } from '../../../table/messages.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { Pawn } from '../../../ui/Pawn.tsx';
import { isHost } from '../../table/players.ts';
import { ask } from '../../table/requests.ts';
import { useAction } from '../../use-action.ts';
import { hasOthers, isRunning, missingSeats } from '../attendance.ts';
import { timedSeats } from '../time.ts';
import { TimeLeft, type Timing } from '../TimeLeft.tsx';
import { Action } from './Action.tsx';
import type { Offer } from './SeatOffer.tsx';

interface RemedyProps {
  snapshot: Snapshot;
  player: TablePlayer;
  onOffer: (offer: Offer) => void;
  onDone: () => void;
}

export function SeatRow(props: RemedyProps & Timing): ReactNode {
  const { snapshot, timedAt, isOffline, player } = props;
  const { t } = useTranslation();
  const { t: own } = useTranslation('company');
  const { seat, name, pawn } = player;
  const { bot, you, host, absence } = snapshot.seats[seat - 1]!;
  const isPresent = you || snapshot.present.includes(seat);
  const showsPresence = !bot && hasOthers(snapshot);

  const canHelp =
    showsPresence &&
    !isPresent &&
    absence !== 'resigned' &&
    isHost(snapshot) &&
    isRunning(snapshot);
  // The remedies are open from the start for someone who holds the table up.
  const [choice, setChoice] = useState<boolean>();
  const isOpen = canHelp && (choice ?? missingSeats(snapshot).includes(seat));

  const state = (): [IconName, string] | undefined => {
    const presence = own(isPresent ? 'seat.here' : 'seat.away');
    if (absence === 'resigned') return ['flag', own('seat.resigned')];
    if (absence && isRunning(snapshot)) {
      const why = own(`seat.${absence}`);
      return ['bot', showsPresence && absence !== 'left' ? `${presence} · ${why}` : why];
    }
    return showsPresence ? [isPresent ? 'eye' : 'moon', presence] : undefined;
  };
  const [icon, status] = state() ?? [];
  const tags = Object.entries({ you, host: host && showsPresence, bot }).filter(([, is]) => is);

  return (
    <li className="sheet-seat" data-state={icon}>
      <Pawn pawn={pawn} />
      <div className="sheet-who">
        <p>
          <b className="one-line">{name}</b>
          {tags.map(([tag]) => (
            <small key={tag}>{t(`lobby.${tag}`)}</small>
          ))}
        </p>
        {icon && (
          <p className="sheet-status">
            <Icon name={icon} />
            {status}
          </p>
        )}
      </div>
      {timedSeats(snapshot).includes(seat) && (
        <TimeLeft {...{ snapshot, timedAt, isOffline, seat }} />
      )}
      {canHelp && (
        <button
          className="icon-button sheet-more"
          aria-label={own('seat.more', { name })}
          aria-expanded={isOpen}
          onClick={() => setChoice(!isOpen)}
        >
          <Icon name="forward" />
        </button>
      )}
      {isOpen && <Remedies {...props} />}
    </li>
  );
}

/** What the host can do about someone who is away. */
function Remedies({ snapshot, player: { seat, name }, onOffer, onDone }: RemedyProps): ReactNode {
  const { t } = useTranslation('company');
  const [run, isBusy] = useAction();
  const { id, version, seats, clock } = snapshot;
  const offer = async (): Promise<void> =>
    onOffer({ seat, name, after: version, key: await ask(id, 'offerSeat', seat) });
  return (
    <div className="sheet-remedies">
      {!seats[seat - 1]!.absence && !isOverDays(clock) && (
        <Action
          icon="bot"
          title={t('actions.handToBot')}
          hint={t('actions.handToBotHint', { name })}
          disabled={isBusy}
          onClick={() => run(() => ask(id, 'handToBot', seat).then(onDone))}
        />
      )}
      <Action
        icon="qr"
        title={t('actions.offer')}
        hint={t('actions.offerHint', { name })}
        disabled={isBusy}
        onClick={() => run(offer)}
      />
    </div>
  );
}
