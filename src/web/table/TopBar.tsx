import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { defaultOptions } from '../../engine/setup.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { cssVariables } from '../../ui/css.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Settings } from '../frame/Settings.tsx';
import { Talk } from '../talk/Talk.tsx';
import './top-bar.css';

interface TopBarProps {
  snapshot: Snapshot;
  board: BoardModule;
  log?: ReactNode;
  /** The game as it is on screen, once it has started. */
  view?: unknown;
  /** By `performance.now`, when the snapshot's `msLeft` was true. */
  timedAt?: number;
}

export function TopBar({ snapshot, board, log, view }: TopBarProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState<'rules' | 'log'>();
  const close = (): void => setOpen(undefined);
  const isWatching = snapshot.started && !snapshot.seats.some((seat) => seat?.you);
  const ns = snapshot.game;
  const title = t('title', { ns });
  const defaults = defaultOptions(board.game);
  const notes = Object.entries(snapshot.options)
    .filter(([name, value]) => value !== defaults[name])
    .map(([name, value]) => t([`options.${name}.${value}`, `options.${name}.note`], { ns, value }));
  if (isWatching) notes.unshift(t('table.watching'));

  return (
    <header className="top-bar wood">
      <Link className="icon-button" href="/" aria-label={t('toParlour')} title={t('toParlour')}>
        <Icon name="back" />
      </Link>
      <div className="top-bar-title">
        <h1 className="one-line" style={cssVariables({ '--letters': title.length })}>
          {title}
        </h1>
        <p className="one-line">{notes.join(' · ')}</p>
      </div>
      <button className="top-bar-rules" onClick={() => setOpen('rules')}>
        <Icon name="book" />
        {t('table.rules')}
      </button>
      {log && (
        <span className="top-bar-log">
          <IconButton icon="log" label={t('table.log')} onClick={() => setOpen('log')} />
        </span>
      )}
      <Talk snapshot={snapshot} board={board} view={view} />
      <Settings />

      {open === 'rules' && (
        <Dialog title={t('table.howToPlay')} onClose={close}>
          <board.Rules options={snapshot.options} />
          <p className="hint">{t('credit', { ns })}</p>
        </Dialog>
      )}
      {open === 'log' && (
        <Dialog title={t('table.log')} onClose={close}>
          {log}
        </Dialog>
      )}
    </header>
  );
}
