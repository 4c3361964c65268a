import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { CODE_LENGTH } from '../../table/room-code.ts';
import './room-code.css';

/** A tile for each letter, and a blank one for each that is missing. */
export function Tiles({ letters = '' }: { letters: string | undefined }): ReactNode {
  return (
    <span className="code-tiles" translate="no" aria-hidden>
      {Array.from({ length: CODE_LENGTH }, (_, index) => (
        <b key={index}>{letters[index]}</b>
      ))}
    </span>
  );
}

export function RoomCode({ code }: { code: string | undefined }): ReactNode {
  const { t } = useTranslation('tv');
  return (
    <p className="room-code" role="img" aria-label={[t('roomCode'), ...(code ?? '')].join(' ')}>
      <Tiles letters={code} />
    </p>
  );
}

/** A sentence with an address in it, as one would type it. Browsers try HTTPS by themselves. */
export function WithAddress({ text, url }: { text: string; url: string }): ReactNode {
  return <Trans ns="tv" i18nKey={text} components={{ address: <Address url={url} /> }} />;
}

const Address = ({ url }: { url: string }): ReactNode => (
  <strong className="typed-address" translate="no">
    {url.replace(/^https?:\/\//, '')}
  </strong>
);
