import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { usePlayers } from '../table/players.ts';
import { AwayCall } from './AwayCall.tsx';
import { BarClock } from './BarClock.tsx';
import { TableMenu, type MenuPage } from './TableMenu.tsx';
import './game-bar.css';

interface GameBarProps {
  snapshot: Snapshot;
  board: BoardModule;
  view: unknown;
  timedAt: number;
  isOffline: boolean;
  log: ReactNode;
  position: ReactNode;
  /** What the lobby's bar has too. */
  title: ReactNode;
  buttons: ReactNode;
}

/** The top bar once the game has started, after the way home. */
export function GameBar(props: GameBarProps): ReactNode {
  const { snapshot, board, view, timedAt, isOffline, log, position, title, buttons } = props;
  const { t } = useTranslation();
  const { t: own } = useTranslation('company');
  const [page, setPage] = useState<MenuPage>();
  const players = usePlayers(snapshot, board, view);
  const table = { snapshot, timedAt, players, isOffline };
  const openSheet = (): void => setPage('table');

  return (
    <>
      <div className="bar-middle">
        {title}
        <AwayCall snapshot={snapshot} players={players} onOpen={openSheet} />
      </div>
      {snapshot.clock && !snapshot.over && <BarClock {...table} />}
      {buttons}
      <span className="bar-wide bar-log">
        <IconButton icon="log" label={t('table.log')} onClick={() => setPage('log')} />
      </span>
      <span className="bar-wide">
        <IconButton icon="friends" label={own('bar.menu')} onClick={openSheet} />
        <IconButton
          icon="settings"
          label={t('settings.title')}
          onClick={() => setPage('settings')}
        />
      </span>
      <span className="bar-narrow">
        <IconButton icon="menu" label={own('bar.menu')} onClick={openSheet} />
      </span>
      {page && <TableMenu {...table} log={log} position={position} page={page} onTurn={setPage} />}
    </>
  );
}
