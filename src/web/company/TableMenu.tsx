import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TablePlayer } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { SettingsList } from '../frame/Settings.tsx';
import { Sheet } from './sheet/Sheet.tsx';
import type { Timing } from './TimeLeft.tsx';
import './table-menu.css';

export type MenuPage = 'table' | 'position' | 'log' | 'settings';

interface TableMenuProps extends Timing {
  players: readonly TablePlayer[];
  log: ReactNode;
  position: ReactNode;
  page: MenuPage;
  onTurn: (page: MenuPage | undefined) => void;
}

/** The people, the position, the log and the settings. Where the bar has no room for each, tabs lead to them. */
export function TableMenu({ page, onTurn, log, position, ...table }: TableMenuProps): ReactNode {
  const { t } = useTranslation();
  const { t: own } = useTranslation('company');
  const close = (): void => onTurn(undefined);
  const tabs: [MenuPage, IconName, string][] = [
    ['table', 'friends', own('sheet.tab')],
    ['position', 'words', t('position.tab')],
    ['log', 'log', t('table.log')],
    ['settings', 'settings', t('settings.title')],
  ];
  const titles = {
    table: own('sheet.title'),
    position: t('position.title'),
    log: t('table.log'),
    settings: t('settings.title'),
  };

  return (
    <Dialog title={titles[page]} onClose={close}>
      <div className="table-tabs">
        {tabs.map(([name, icon, label]) => (
          <button key={name} aria-pressed={name === page} onClick={() => onTurn(name)}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      {page === 'table' && <Sheet {...table} onDone={close} />}
      {page === 'position' && position}
      {page === 'log' && log}
      {page === 'settings' && <SettingsList />}
    </Dialog>
  );
}
