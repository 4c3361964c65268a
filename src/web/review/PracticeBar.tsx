import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/Icon.tsx';
import { useDoubleTapGuard } from '../../ui/use-double-tap-guard.ts';
import type { Viewing } from '../replay/viewing.ts';
import { BarTitle } from '../table/BarHead.tsx';
import { KeysHelp } from '../table/KeysHelp.tsx';
import { ReadPosition } from '../table/ReadPosition.tsx';
import { RulesButton } from '../table/RulesButton.tsx';
import type { Practice } from './use-practice.ts';

interface PracticeBarProps {
  viewing: Viewing;
  practice: Practice;
  /** The way on, where the coach's card has no room for it. */
  children: ReactNode;
}

export function PracticeBar({ viewing, practice, children }: PracticeBarProps): ReactNode {
  const { recording, board, players } = viewing;
  const { options, edition } = recording.record;
  const { verdict, scene, count, leave } = practice;
  const { t } = useTranslation('review');
  const notes = [
    t('practice.count', count),
    t('eyes.of', { ns: 'replay', name: players[verdict.seat - 1]!.name }),
  ];
  return (
    <header className="top-bar practice-bar wood">
      <IconButton icon="back" label={t('practice.leave')} onClick={leave} />
      <BarTitle title={t('practice.title')} notes={notes} />
      <ReadPosition board={board} players={players} view={scene.view} />
      <KeysHelp board={board} />
      <RulesButton board={board} options={options} edition={edition} />
      {children}
    </header>
  );
}

/** One button that changes, so that it keeps the focus. */
export function WayOn({ isRevealed, count, reveal, goOn }: Practice): ReactNode {
  const { t } = useTranslation('review');
  const guardDoubleTaps = useDoubleTapGuard();
  const onward = t(count.place < count.total ? 'practice.next' : 'practice.done');
  return (
    <button
      className={isRevealed ? 'button button-gold' : 'button button-cream'}
      onClick={isRevealed ? goOn : reveal}
      onClickCapture={guardDoubleTaps}
    >
      {isRevealed ? onward : t('practice.reveal')}
    </button>
  );
}
