import { create } from 'qrcode';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { useFetched } from '../use-fetched.ts';
import { inviteOrigin, type Addresses } from './invite-origin.ts';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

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
          <LinkToCopy link={`${origin}/t/${id}`} />
        </>
      )}
    </section>
  );
}

function LinkToCopy({ link }: { link: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  // Over plain HTTP there is no `navigator.clipboard`. If this fails too, the link stays selected.
  const copy = (): void => {
    field.current!.focus();
    field.current!.setSelectionRange(0, link.length);
    setCopied(document.execCommand('copy'));
  };

  return (
    <div className="invite-link">
      <input
        ref={field}
        className="field"
        aria-label={t('invite.link')}
        value={link}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <button className="button" onClick={copy}>
        <Icon name={isCopied ? 'check' : 'copy'} />
        {t(isCopied ? 'invite.copied' : 'invite.copy')}
      </button>
    </div>
  );
}

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => create(text).modules, [text]);
  const squares = [...data].map((isDark, index) =>
    isDark
      ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
      : '',
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={side} height={side} fill="#fff" />
      <path d={squares.join('')} fill="#1c1420" />
    </svg>
  );
}
