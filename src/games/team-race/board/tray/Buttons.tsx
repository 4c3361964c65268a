import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { abilityTitle, cardName } from '../../phrases.ts';
import type { Move } from '../../types.ts';
import { Mascot } from '../art/Mascot.tsx';
import type { RaceScene } from '../scene.ts';
import { pointing, type Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';

/** A button has room for this many pieces' landings. The track shows them all. */
const LANDINGS_SHOWN = 2;

interface ButtonsProps {
  scene: RaceScene;
  chooser: Chooser;
}

function labelOf({ verb, name, mode }: Move, { waiting, me }: RaceScene): Phrase {
  if (verb === 'roll') return { key: me!.double ? 'tray.rollDouble' : 'tray.roll' };
  if (verb === 'pass') {
    const key = { standFirm: 'letIt', clumsy: 'skipTurn' }[waiting!.type as string];
    return { key: `tray.${key ?? 'decline'}` };
  }
  if (mode === 'resolve') return { key: 'tray.resolve' };
  if (mode === 'no-resolve') return { key: 'tray.noResolve' };
  if (mode) return { key: 'tray.remove', values: { token: cardName(mode) } };
  if (verb === 'use') return abilityTitle(name!);
  return waiting!.type === 'actions' ? { key: 'tray.play' } : cardName(name!);
}

function MoveButton(props: ButtonsProps & { move: Move; isPrimary: boolean }): ReactNode {
  const { scene, chooser, move, isPrimary } = props;
  const t = useWords();
  const landings = chooser.landingsOf(move);
  return (
    <button
      className={clsx('button', isPrimary ? 'button-gold' : 'button-cream')}
      data-primary={isPrimary ? '' : undefined}
      onClick={() => chooser.play(move)}
      {...pointing(chooser, move)}
    >
      <span>
        {move.verb === 'roll' && <Icon name="die" />}
        {t(labelOf(move, scene))}
      </span>
      {landings.length > 0 && landings.length <= LANDINGS_SHOWN && (
        <small>
          {landings.map(({ seat, square }) => (
            <span
              key={seat}
              role="img"
              aria-label={t('tray.landing', { name: scene.names[seat - 1]!, square })}
            >
              <Mascot character={scene.view.cast[seat - 1]!} />→{square}
            </span>
          ))}
        </small>
      )}
    </button>
  );
}

export function Buttons({ scene, chooser }: ButtonsProps): ReactNode {
  const t = useWords();
  const { finals, otherWays, otherwise, hasPicked, reset, play } = chooser;
  const isRoll = otherwise?.verb === 'roll';
  // Declining before a pause is over would tell the others that there was something to decline.
  const isHidden = isRoll ? hasPicked : scene.pauseMs !== undefined;
  const fallback = isHidden ? undefined : otherwise;
  const primary = finals[0] ?? (isRoll ? fallback : undefined);
  const confirm = primary && ((): void => play(primary));
  useHotkeys({
    space: confirm,
    r: isRoll && fallback ? confirm : undefined,
    p: !isRoll && fallback ? () => play(fallback) : undefined,
    escape: hasPicked ? reset : undefined,
  });

  return (
    <>
      {finals.map((move, index) => (
        <MoveButton
          key={index}
          scene={scene}
          chooser={chooser}
          move={move}
          isPrimary={move === primary}
        />
      ))}
      {[...otherWays].map(([way, [first]]) => (
        <button key={way} className="button tr-way" onClick={() => chooser.touchWay(way)}>
          {t(way === 'play' ? cardName(first!.name!) : abilityTitle(way))}
        </button>
      ))}
      {fallback && (
        <MoveButton
          scene={scene}
          chooser={chooser}
          move={fallback}
          isPrimary={fallback === primary}
        />
      )}
      {isRoll && hasPicked && (
        <button className="button tr-quiet" onClick={reset}>
          {t('tray.cancel')}
        </button>
      )}
      {scene.legal.length === 1 && !isRoll && isHidden && (
        <p>{t(scene.waiting?.type === 'clumsy' ? 'tray.noPurify' : 'tray.noStandFirm')}</p>
      )}
    </>
  );
}
