import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkToCopy } from '../frame/LinkToCopy.tsx';
import { QrCode } from '../frame/QrCode.tsx';
import { useFetched } from '../use-fetched.ts';
import { inviteOrigin, type Addresses } from './invite-origin.ts';
import './invite.css';

export function Invite({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const addresses = useFetched<Addresses>('/addresses');
  const origin = addresses && inviteOrigin(addresses, location);

  return (
    <section className="card invite">
      <h2>{t('invite.title')}</h2>
      {origin === null && <p>{t('invite.unreachable')}</p>}
      {origin && (
        <>
          <div className="invite-code">
            <QrCode text={`${origin}/t/${id}`} label={t('invite.code')} />
            <p className="hint">
              {t(origin === addresses.network ? 'invite.onThisNetwork' : 'invite.anywhere')}
            </p>
          </div>
          <LinkToCopy link={`${origin}/t/${id}`} label={t('invite.link')} />
        </>
      )}
    </section>
  );
}
