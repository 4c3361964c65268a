import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../engine/game.ts';
import { OFFER_MS } from '../../../table/commands/handover.ts';
import type { Snapshot } from '../../../table/messages.ts';
import { LinkToCopy } from '../../frame/LinkToCopy.tsx';
import { QrCode } from '../../frame/QrCode.tsx';
import { inviteOrigin, type Addresses } from '../../lobby/invite-origin.ts';
import { useFetched } from '../../use-fetched.ts';
import { seatLink } from '../seat-link.ts';

export interface Offer {
  readonly seat: Seat;
  readonly name: string;
  readonly key: string;
  /** The table's version just before the offer was made. */
  readonly after: number;
}

interface SeatOfferProps {
  snapshot: Snapshot;
  offer: Offer;
  onDone: () => void;
}

/** The link that gives a seat back, for as long as it works. */
export function SeatOffer({ snapshot, offer, onDone }: SeatOfferProps): ReactNode {
  const { t } = useTranslation('company');
  const { t: frame } = useTranslation();
  const addresses = useFetched<Addresses>('/addresses');
  const origin = addresses && inviteOrigin(addresses, location);
  const link = origin && seatLink(origin, snapshot.id, offer.key);
  const { seat, name, after } = offer;

  // The link fails while its player is at the table, and for good once they have acted.
  const isAsked = snapshot.waitingFor.includes(seat) && !snapshot.seats[seat - 1]!.absence;
  const [wasAsked] = useState(isAsked);
  const hasMoved = wasAsked && !isAsked && !snapshot.seats[seat - 1]!.absence;
  const isBack = hasMoved || snapshot.present.includes(seat);
  const news = snapshot.notices.filter(({ version }) => version > after);
  const isSpent =
    snapshot.over ||
    isBack ||
    news.some(
      (notice) =>
        notice.type === 'seat-claimed' || (notice.type === 'back' && notice.name === name),
    );
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    const timer = setTimeout(() => finish(), isSpent ? 0 : OFFER_MS);
    return () => clearTimeout(timer);
  }, [isSpent]);

  // It takes the place of the button that had the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);

  return (
    <section className="seat-offer">
      <h3 ref={heading} tabIndex={-1}>
        {t('offer.title', { name })}
      </h3>
      {origin === null && <p>{frame('invite.unreachable')}</p>}
      {link && (
        <>
          <QrCode text={link} label={t('offer.code')} />
          <p className="hint">{t('offer.hint', { name, minutes: OFFER_MS / 60_000 })}</p>
          <LinkToCopy link={link} label={t('offer.link')} />
        </>
      )}
      <button className="button button-gold" onClick={onDone}>
        {t('offer.done')}
      </button>
    </section>
  );
}
