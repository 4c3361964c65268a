import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Notice } from '../../table/messages.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';

const ICONS: Record<Notice['type'], IconName> = {
  removed: 'door',
  'new-host': 'crown',
  latecomer: 'friends',
  clock: 'clock',
  left: 'door',
  'handed-to-bot': 'bot',
  back: 'check',
  resigned: 'flag',
  paused: 'pause',
  resumed: 'play',
  abandon: 'box',
  'play-on': 'play',
  'seat-offered': 'qr',
  'seat-claimed': 'phone',
};

/** One change can bring several notices, so the version alone does not tell them apart. */
export const noticeKey = ({ version, type, name }: Notice): string => `${version} ${type} ${name}`;

export function NoticeLine({ notice: { type, name, host } }: { notice: Notice }): ReactNode {
  const { t } = useTranslation('company');
  return (
    <>
      <Icon name={ICONS[type]} />
      <span>{t(`notices.${type}`, { name, host })}</span>
    </>
  );
}
