import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { api } from '../api.ts';
import { LinkToCopy } from '../frame/LinkToCopy.tsx';
import { QrCode } from '../frame/QrCode.tsx';
import { signIn } from '../guest.ts';
import { inviteOrigin, type Addresses } from '../lobby/invite-origin.ts';
import { useAction } from '../use-action.ts';
import { duration, useNow } from './time.ts';

interface Offer {
  /** `null` if no other device can reach this server. */
  readonly link: string | null;
  readonly until: number;
}

async function makeOffer(): Promise<Offer> {
  const origin = inviteOrigin(await api<Addresses>('GET', '/addresses'), location);
  if (!origin) return { link: null, until: 0 };
  await signIn();
  const { key, seconds } = await api<{ key: string; seconds: number }>('POST', '/me/link');
  // A browser never sends the fragment, so the key reaches no log and no link preview.
  return { link: `${origin}/link#${key}`, until: Date.now() + seconds * 1000 };
}

export function OtherDevice(): ReactNode {
  const { t } = useTranslation('me');
  const [run, isBusy] = useAction();
  const [offer, setOffer] = useState<Offer>();
  const open = (): void => {
    if (!isBusy) run(async () => setOffer(await makeOffer()));
  };

  return (
    <div className="other-device">
      <button className="button" onClick={open}>
        <Icon name="phone" />
        {t('link.open')}
      </button>
      <p className="hint">{t('link.why')}</p>
      {offer && (
        <Dialog title={t('link.open')} onClose={() => setOffer(undefined)}>
          <OfferedLink key={offer.link} {...offer} renew={open} />
        </Dialog>
      )}
    </div>
  );
}

function OfferedLink({ link, until, renew }: Offer & { renew: () => void }): ReactNode {
  const { t, i18n } = useTranslation('me');
  const msLeft = until - useNow(1000);
  if (!link) return <p>{t('parlour:invite.unreachable')}</p>;
  if (msLeft <= 0) {
    return (
      <>
        <p role="status">{t('link.runOut')}</p>
        <button className="button button-gold" onClick={renew}>
          {t('link.renew')}
        </button>
      </>
    );
  }
  return (
    <>
      <div className="other-device-code">
        <QrCode text={link} label={t('link.code')} />
        <p>{t('link.how', { time: duration(msLeft, i18n.language) })}</p>
      </div>
      <LinkToCopy link={link} label={t('link.label')} />
      <p className="hint">{t('link.secret')}</p>
    </>
  );
}
