import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { api } from '../api.ts';
import { LinkToCopy } from '../frame/LinkToCopy.tsx';
import { showProblem } from '../frame/problems.ts';
import { inviteOrigin, type Addresses } from '../lobby/invite-origin.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { pack } from './packing.ts';
import { formatPlace } from './place.ts';
import { download, type Recording } from './recording.ts';
import type { Viewing } from './viewing.ts';

interface Link {
  /** What comes before and after the query. */
  readonly parts: readonly [string, string];
  readonly isForThisComputerOnly: boolean;
}

async function linkTo({ table, record }: Recording): Promise<Link> {
  const unknown = { public: null, network: null };
  const addresses = await api<Addresses>('GET', '/addresses').catch(() => unknown);
  const origin = inviteOrigin(addresses, location);
  const start = `${origin ?? location.origin}/replay`;
  const isOnServer = table && !isOnDevice(table.id);
  return {
    parts: isOnServer ? [`${start}/${table.id}`, ''] : [start, `#${await pack(record)}`],
    isForThisComputerOnly: origin === null,
  };
}

export function Share({ recording, projection }: Viewing): ReactNode {
  const { t, i18n } = useTranslation('replay');
  const [found, setFound] = useState<Link>();
  const [isFromHere, setFromHere] = useState(false);
  useEffect(() => void linkTo(recording).then(setFound, showProblem), [recording]);
  const { frame, eyes } = projection;
  const link = found?.parts.join(formatPlace({ frame: isFromHere ? frame : 0, eyes }));

  return (
    <>
      {frame > 0 && (
        <Choice
          legend={t('share.opensAt')}
          values={[false, true]}
          value={isFromHere}
          label={(value) => (value ? t('share.here', { frame }) : t('share.start'))}
          onChange={setFromHere}
        />
      )}
      <LinkToCopy key={link} link={link ?? ''} label={t('share.link')} />
      <p className="hint">{t(found?.parts[1] ? 'share.holdsAll' : 'share.anyone')}</p>
      {found?.isForThisComputerOnly && <p>{t('share.onlyHere')}</p>}
      <button className="button" onClick={() => download(recording)}>
        <Icon name="download" />
        {i18n.t('download', { ns: 'dice' })}
      </button>
    </>
  );
}
