import { useState, type ReactNode } from 'react';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { abilityTitle, cardName } from '../../phrases.ts';
import type { Move } from '../../types.ts';
import type { RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';
import { MoveButton } from './MoveButton.tsx';

/** What to touch next, when no button is the way on. */
function hintFor({
  targets,
  finals,
  openCards,
  way,
  picks,
  cardsNeeded,
}: Chooser): string | undefined {
  if (finals.length > 0) return undefined;
  if (targets.size > 0) return picks.aimedAt ? 'touchAgain' : 'touchPlayer';
  return way && openCards.size > 0 && picks.cards.length < cardsNeeded ? 'touchCard' : undefined;
}

export function Buttons({ scene, chooser }: { scene: RaceScene; chooser: Chooser }): ReactNode {
  const t = useWords();
  const { view, legal, waiting, pauseMs } = scene;
  const { finals, otherWays, otherwise, hasPicked, reset } = chooser;
  const isRoll = otherwise?.verb === 'roll';
  const isPaused = pauseMs !== undefined;
  const [letGo, setLetGo] = useState<unknown>();

  // A "no" before the pause is over would give the hand away, so it is left for the table to send.
  const play = (move: Move): void =>
    isPaused && move === otherwise ? setLetGo(view) : chooser.play(move);
  const fallback = isRoll && hasPicked ? undefined : otherwise;
  const primary = finals[0] ?? (isRoll ? fallback : undefined);
  const confirm = primary && letGo !== view ? (): void => play(primary) : undefined;
  useHotkeys({
    space: confirm,
    r: isRoll && fallback ? confirm : undefined,
    p: !isRoll && fallback ? () => play(fallback) : undefined,
    escape: hasPicked ? reset : undefined,
  });

  if (isPaused && legal.length === 1) {
    return <p>{t(waiting?.type === 'clumsy' ? 'tray.noPurify' : 'tray.noStandFirm')}</p>;
  }
  if (letGo === view) return <p>{t('tray.lettingGo')}</p>;

  const hint = hintFor(chooser);
  const buttonFor = (move: Move, index = 0): ReactNode => (
    <MoveButton
      key={index}
      scene={scene}
      chooser={chooser}
      move={move}
      isPrimary={move === primary}
      onClick={() => play(move)}
    />
  );
  return (
    <>
      {hint && otherWays.size === 0 && <p className="tr-hint">{t(`tray.${hint}`)}</p>}
      {finals.map(buttonFor)}
      {otherWays.size > 0 && (
        <div className="tr-ways">
          {[...otherWays].map(([way, [first]]) => (
            <button key={way} className="button" onClick={() => chooser.touchWay(way)}>
              {t(way === 'play' ? cardName(first!.name!) : abilityTitle(way))}
            </button>
          ))}
        </div>
      )}
      {fallback && buttonFor(fallback)}
      {isRoll && hasPicked && (
        <button className="button tr-quiet" onClick={reset}>
          {t('tray.cancel')}
        </button>
      )}
    </>
  );
}
