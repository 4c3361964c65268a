import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { SANDBOX_WORDS } from '../../ui/sandbox.ts';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import { SettingsList } from '../frame/Settings.tsx';
import type { Story } from '../table/narrator.ts';
import { ReadPosition } from '../table/ReadPosition.tsx';
import type { Director, DirectorState } from './director.ts';
import { NextDice } from './NextDice.tsx';
import '../table/top-bar.css';

interface TrialBarProps extends Story {
  director: Director;
  state: DirectorState;
  log: ReactNode;
  onLeave: () => void;
}

export function TrialBar({ director, state, log, onLeave, ...story }: TrialBarProps): ReactNode {
  const { t } = useTranslation(SANDBOX_WORDS);
  const { t: frame } = useTranslation();
  const [open, setOpen] = useState<'log' | 'settings'>();
  const close = (): void => setOpen(undefined);
  useHotkeys({ u: state.canUndo ? director.undo : undefined });
  return (
    <header className="top-bar sandbox-bar wood">
      <button className="tool-button" onClick={onLeave}>
        <Icon name="back" />
        {t('setUp')}
      </button>
      <h1>{t('title')}</h1>
      <button
        className="tool-button"
        aria-label={t('undo')}
        aria-keyshortcuts="U"
        aria-disabled={!state.canUndo}
        onClick={director.undo}
      >
        <Icon name="undo" />
        <span>{t('undo')}</span>
      </button>
      <button className="tool-button" aria-label={t('again')} onClick={director.restart}>
        <Icon name="start" />
        <span>{t('again')}</span>
      </button>
      <NextDice dice={state.dice} onChange={director.setDice} isInBar />
      <ReadPosition {...story} view={state.playback.scene.view} />
      <span className="sandbox-log">
        <IconButton icon="log" label={frame('table.log')} onClick={() => setOpen('log')} />
      </span>
      <IconButton
        icon="settings"
        label={frame('settings.title')}
        onClick={() => setOpen('settings')}
      />
      {open && (
        <Dialog title={frame(open === 'log' ? 'table.log' : 'settings.title')} onClose={close}>
          {open === 'log' ? log : <SettingsList />}
        </Dialog>
      )}
    </header>
  );
}
