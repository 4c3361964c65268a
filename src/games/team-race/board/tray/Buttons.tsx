import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language.ts';
import { markIf } from '../../../../ui/advised.ts';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { abilityTitle, cardName, cardText } from '../../phrases.ts';
import type { Move } from '../../types.ts';
import { abilityPhrase, type RaceScene } from '../scene.ts';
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

const aboutWay = ({ view, me }: RaceScene, way: string, move: Move): Phrase =>
  way === 'play' ? cardText(move.name!) : abilityPhrase(view, me!.character!, `${way}.text`);

export function Buttons({ scene, chooser }: { scene: RaceScene; chooser: Chooser }): ReactNode {
  const t = useWords();
  const { legal, waiting, pauseMs } = scene;
  const { finals, otherWays, otherwise, hasPicked, isLettingGo, stepBack, play } = chooser;
  const isRoll = otherwise?.verb === 'roll';
  const fallback = isRoll && hasPicked ? undefined : otherwise;
  const primary = finals[0] ?? (isRoll ? fallback : undefined);
  const confirm = primary && !isLettingGo ? (): void => play(primary) : undefined;
  useHotkeys({
    space: confirm,
    r: isRoll && fallback ? confirm : undefined,
    n: !isRoll && fallback ? () => play(fallback) : undefined,
  });

  if (pauseMs !== undefined && legal.length === 1) {
    return <p>{t(waiting?.type === 'clumsy' ? 'tray.noPurify' : 'tray.noStandFirm')}</p>;
  }
  if (isLettingGo) return <p>{t('tray.lettingGo')}</p>;

  const hint = hintFor(chooser);
  const buttonFor = (move: Move, index = 0): ReactNode => (
    <MoveButton
      key={index}
      scene={scene}
      chooser={chooser}
      move={move}
      isPrimary={move === primary}
    />
  );
  return (
    <>
      {hint && otherWays.size === 0 && <p className="tr-hint">{t(`tray.${hint}`)}</p>}
      {finals.map(buttonFor)}
      {otherWays.size > 0 && (
        <div className="tr-ways">
          {[...otherWays].map(([way, [first]]) => (
            <button
              key={way}
              className="button"
              aria-description={t(aboutWay(scene, way, first!))}
              {...markIf(chooser.advised.way === way)}
              onClick={() => chooser.touchWay(way)}
            >
              {t(way === 'play' ? cardName(first!.name!) : abilityTitle(way))}
            </button>
          ))}
        </div>
      )}
      {fallback && buttonFor(fallback)}
      {isRoll && hasPicked && (
        <button
          className="button tr-quiet"
          aria-keyshortcuts="Escape"
          {...markIf(chooser.advised.isBack)}
          onClick={stepBack}
        >
          {t('tray.cancel')}
        </button>
      )}
    </>
  );
}
