import type { ReactNode } from 'react';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { useLateTapGuard } from '../../../../ui/use-late-tap-guard.ts';
import type { RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';
import { Buttons } from './Buttons.tsx';
import { Amounts, Hand } from './Hand.tsx';
import './tray.css';

interface TrayProps {
  scene: RaceScene;
  chooser: Chooser;
  onOpenAnswers: () => void;
}

export function Tray({ scene, chooser, onOpenAnswers }: TrayProps): ReactNode {
  const t = useWords();
  const { me, legal, skip, standing } = scene;
  const guardLateSkips = useLateTapGuard(Boolean(skip));
  useHotkeys({
    ...Object.fromEntries(
      chooser.hand.map((_, index) => [index + 1, () => chooser.touchCard(index)]),
    ),
    escape: chooser.stepBack,
    s: standing && onOpenAnswers,
  });

  if (!me && !skip && scene.isOpen) return null;
  return (
    <div className="tr-tray">
      {chooser.amounts.length > 1 ? (
        <Amounts chooser={chooser} />
      ) : (
        me && <Hand scene={scene} chooser={chooser} />
      )}
      <div className="tr-buttons" onClickCapture={guardLateSkips}>
        {legal.length > 0 ? (
          <Buttons scene={scene} chooser={chooser} />
        ) : (
          <>
            {standing && (
              <button className="button tr-quiet" aria-keyshortcuts="S" onClick={onOpenAnswers}>
                {t('standing.title')}
              </button>
            )}
            {me ? <div className="tr-skip">{skip}</div> : skip}
          </>
        )}
      </div>
    </div>
  );
}
