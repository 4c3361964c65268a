import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../../table/messages.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { SealedDice } from '../../dice/SealedDice.tsx';
import { Tally } from '../../evening/Tally.tsx';
import { Invite } from '../../lobby/Invite.tsx';
import { isOnDevice } from '../../offline/device-ids.ts';
import { hasOthers, isRunning } from '../attendance.ts';
import { noticeKey, NoticeLine } from '../NoticeLine.tsx';
import type { Timing } from '../TimeLeft.tsx';
import { Unfolding } from './Action.tsx';
import { Actions } from './Actions.tsx';
import { SeatOffer, type Offer } from './SeatOffer.tsx';
import { SeatRow } from './SeatRow.tsx';
import './sheet.css';

const RECENT_NOTICES = 5;

interface SheetProps extends Timing {
  players: readonly TablePlayer[];
  /** Back to the board. */
  onDone: () => void;
}

/** Who is at the table, and what can be done besides playing. */
export function Sheet({ players, onDone, ...timing }: SheetProps): ReactNode {
  const { t } = useTranslation(['company', 'evening']);
  const [offer, setOffer] = useState<Offer>();
  const { snapshot } = timing;
  const { id, latecomers, tally } = snapshot;
  const isGroup = hasOthers(snapshot) || players.filter(({ bot }) => !bot).length > 1;

  if (offer) return <SeatOffer snapshot={snapshot} offer={offer} onDone={onDone} />;
  return (
    <>
      <div className="sheet-table felt">
        <ul>
          {players.map((player) => (
            <SeatRow key={player.seat} {...timing} {...{ player, onDone }} onOffer={setOffer} />
          ))}
        </ul>
        {latecomers.length > 0 && (
          <p className="sheet-latecomers">
            <span>{t('sheet.latecomers')}</span>
            {latecomers.map(({ name }, index) => (
              <b key={index}>{name}</b>
            ))}
          </p>
        )}
      </div>
      <div className="sheet-actions">
        {isRunning(snapshot) && <Actions snapshot={snapshot} players={players} onDone={onDone} />}
        {isGroup && !isOnDevice(id) && (
          <Unfolding icon="tv" title={t('sheet.invite')} hint={t('sheet.inviteHint')}>
            {() => <Invite id={id} />}
          </Unfolding>
        )}
      </div>
      {tally.length > 0 && (
        <section>
          <h3 className="label">{t('tally.title', { ns: 'evening' })}</h3>
          <Tally tally={tally} />
        </section>
      )}
      <RecentNotices snapshot={snapshot} />
      {snapshot.past !== undefined && (
        <p className="hint">
          <b>{t('parlour:fromPosition.title')}</b> · {t('parlour:fromPosition.hint')}
        </p>
      )}
      <SealedDice snapshot={snapshot} />
    </>
  );
}

function RecentNotices({ snapshot: { notices } }: { snapshot: Snapshot }): ReactNode {
  const { t } = useTranslation('company');
  if (notices.length === 0) return null;
  return (
    <section className="sheet-notices">
      <h3 className="label">{t('sheet.notices')}</h3>
      <ul>
        {notices
          .slice(-RECENT_NOTICES)
          .reverse()
          .map((notice) => (
            <li key={noticeKey(notice)}>
              <NoticeLine notice={notice} />
            </li>
          ))}
      </ul>
    </section>
  );
}
