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

/** The link to a replay, before and after the place for its query. */
async function linkTo({ table, record }: Recording): Promise<[string, string]> {
  const addresses = await api<Addresses>('GET', '/addresses').catch(() => undefined);
  const origin = (addresses && inviteOrigin(addresses, location)) ?? location.origin;
  if (table && !isOnDevice(table.id)) return [`${origin}/replay/${table.id}`, ''];
  return [`${origin}/replay`, `#${await pack(record)}`];
}

export function Share({ recording, projection }: Viewing): ReactNode {
  const { t, i18n } = useTranslation('replay');
  const [parts, setParts] = useState<[string, string]>();
  const [isFromHere, setFromHere] = useState(false);
  useEffect(() => void linkTo(recording).then(setParts, showProblem), [recording]);
  const { frame, eyes } = projection;
  const link = parts?.join(formatPlace({ frame: isFromHere ? frame : 0, eyes }));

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
      <p className="hint">{t(parts?.[1] ? 'share.holdsAll' : 'share.anyone')}</p>
      <button className="button" onClick={() => download(recording)}>
        <Icon name="download" />
        {i18n.t('download', { ns: 'dice' })}
      </button>
    </>
  );
}
