import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { SettingsList } from '../frame/Settings.tsx';
import { BarTitle, WayHome } from '../table/BarHead.tsx';
import { KeysHelp } from '../table/KeysHelp.tsx';
import type { Story } from '../table/narrator.ts';
import { ReadPosition } from '../table/ReadPosition.tsx';
import type { RealGame } from './use-real-game.ts';

interface LessonBarProps extends Story {
  view: unknown;
  realGame: RealGame;
  restart: () => void;
}

/** The ways out of a lesson: home, back to its start, or on to a real game. */
export function LessonBar({ realGame, restart, ...position }: LessonBarProps): ReactNode {
  const { t } = useTranslation('learn');
  const { t: frame } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const title = frame('title', { ns: position.board.game.id });
  const startAgain = (): void => {
    setOpen(false);
    restart();
  };

  return (
    <header className="top-bar lesson-bar wood">
      <div className="lesson-bar-start">
        <WayHome />
        <BarTitle title={title} notes={[t('subtitle')]} />
      </div>
      <div className="lesson-bar-end">
        <button className="lesson-leave" disabled={realGame.isOpening} onClick={realGame.open}>
          {t('skip')}
        </button>
        <ReadPosition {...position} />
        <KeysHelp board={position.board} />
        <IconButton icon="menu" label={t('menu')} onClick={() => setOpen(true)} />
      </div>
      {isOpen && (
        <Dialog title={t('menu')} onClose={() => setOpen(false)}>
          <div className="button-row">
            <button className="button" onClick={startAgain}>
              <Icon name="start" />
              {t('restart')}
            </button>
            <button className="button" disabled={realGame.isOpening} onClick={realGame.open}>
              <Icon name="bot" />
              {t('realGame')}
            </button>
          </div>
          <SettingsList />
        </Dialog>
      )}
    </header>
  );
}
