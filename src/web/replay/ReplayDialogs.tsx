import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { LuckDialog } from '../dice/LuckDialog.tsx';
import { ProofDialog } from '../dice/ProofDialog.tsx';
import { SettingsList } from '../frame/Settings.tsx';
import { PositionInWords } from '../table/ReadPosition.tsx';
import { PlayerChoice } from './PlayerChoice.tsx';
import { PlayFromHere } from './PlayFromHere.tsx';
import { download } from './recording.ts';
import { Share } from './Share.tsx';
import { ReplayLog } from './Stage.tsx';
import type { Viewing } from './viewing.ts';

export function ReplayDialogs(props: Viewing): ReactNode {
  const { subject, board, players, projection, open } = props;
  const { t } = useTranslation('replay');
  const { t: frame } = useTranslation();
  const close = (): void => open(undefined);
  if (!subject) return null;
  if (subject === 'luck') return <LuckDialog {...props} onClose={close} />;
  if (subject === 'proof') return <ProofDialog {...props} onClose={close} />;

  const pages: Record<typeof subject, [title: string, content: ReactNode]> = {
    menu: [t('title'), <Menu {...props} />],
    eyes: [t('eyes.title'), <EyesChoice {...props} />],
    share: [t('share.title'), <Share {...props} />],
    play: [t('from.title'), <PlayFromHere {...props} />],
    log: [frame('table.log'), <ReplayLog {...props} />],
    position: [
      frame('position.title'),
      <PositionInWords board={board} players={players} view={projection.scene.view} />,
    ],
    settings: [frame('settings.title'), <SettingsList />],
  };
  const [title, content] = pages[subject];
  return (
    <Dialog key={subject} title={title} onClose={close}>
      {content}
    </Dialog>
  );
}

type MenuItem = [icon: IconName, label: string, act: () => void];

function Menu({ recording, open }: Viewing): ReactNode {
  const { t, i18n } = useTranslation('replay');
  const { box, table } = recording;
  const luck: MenuItem = ['chart', i18n.t('luck.title', { ns: 'dice' }), () => open('luck')];
  const items: MenuItem[] = [
    ['branch', t('from.title'), () => open('play')],
    ...(box.luck ? [luck] : []),
    ['link', t('share.title'), () => open('share')],
    ['download', i18n.t('download', { ns: 'dice' }), () => download(recording)],
    ['log', i18n.t('table.log'), () => open('log')],
    ['words', i18n.t('position.read'), () => open('position')],
    ['settings', i18n.t('settings.title'), () => open('settings')],
  ];
  return (
    <div className="replay-menu">
      {items.map(([icon, label, act]) => (
        <button key={icon} className="button" onClick={act}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
      <Link className="button" href="/replay">
        <Icon name="upload" />
        {t('open.another')}
      </Link>
      <Link className="button" href={table ? `/t/${table.id}` : '/'}>
        <Icon name="door" />
        {table ? t('toTable') : i18n.t('toParlour')}
      </Link>
    </div>
  );
}

function EyesChoice({ players, projector, projection }: Viewing): ReactNode {
  const { t } = useTranslation('replay');
  return (
    <>
      <PlayerChoice<'all' | null>
        legend={t('eyes.legend')}
        players={players}
        others={[
          { value: 'all', icon: 'eye', label: t('eyes.all') },
          { value: null, icon: 'eyeClosed', label: t('eyes.table') },
        ]}
        value={projection.eyes}
        onChange={projector.lookThrough}
      />
      <p className="hint">{t('eyes.hint')}</p>
      <form method="dialog" className="button-row">
        <button className="button button-gold">{t('eyes.done')}</button>
      </form>
    </>
  );
}
