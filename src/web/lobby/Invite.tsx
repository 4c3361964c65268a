import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { LinkToCopy } from '../frame/LinkToCopy.tsx';
import { QrCode } from '../frame/QrCode.tsx';
import { RoomCode, WithAddress } from '../tv/RoomCode.tsx';
import { TvHelp } from '../tv/TvHelp.tsx';
import { useRoomCode } from '../tv/use-room-code.ts';
import { useFetched } from '../use-fetched.ts';
import { inviteOrigin, type Addresses } from './invite-origin.ts';
import './invite.css';

export function Invite({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const addresses = useFetched<Addresses>('/addresses');
  const origin = addresses && inviteOrigin(addresses, location);

  return (
    <section className="card invite">
      <h2>
        <Icon name="friends" />
        {t('invite.title')}
      </h2>
      {origin === null && <p>{t('invite.unreachable')}</p>}
      {origin && (
        <>
          <div className="invite-code">
            <QrCode text={`${origin}/t/${id}`} label={t('invite.code')} />
            <Suspense>
              <CodeToType id={id} origin={origin} />
            </Suspense>
          </div>
          <p className="hint">
            {t(origin === addresses.network ? 'invite.onThisNetwork' : 'invite.anywhere')}
          </p>
          <LinkToCopy link={`${origin}/t/${id}`} label={t('invite.link')} />
        </>
      )}
      <Suspense>{origin !== undefined && <TvHelp id={id} origin={origin} />}</Suspense>
    </section>
  );
}

function CodeToType({ id, origin }: { id: string; origin: string }): ReactNode {
  const { t } = useTranslation('tv');
  return (
    <div className="invite-room">
      <span className="label" aria-hidden>
        {t('roomCode')}
      </span>
      <RoomCode code={useRoomCode(id)} />
      <p className="hint">
        <WithAddress text="invite.typeAt" url={`${origin}/join`} />
      </p>
    </div>
  );
}
