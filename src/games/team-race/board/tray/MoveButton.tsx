import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Phrase } from '../../../../engine/language.ts';
import { markIf } from '../../../../ui/advised.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { abilityTitle, cardName, counted, signed } from '../../phrases.ts';
import type { Move } from '../../types.ts';
import { Mascot } from '../art/Mascot.tsx';
import {
  arrowFor,
  cardsDrawnIn,
  eventsAfter,
  landingsIn,
  outcomeOf,
  type Landing,
} from '../previews.ts';
import type { RaceScene } from '../scene.ts';
import { pointing, type Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';

/** A button has room for this many pieces' landings. The track shows them all. */
const LANDINGS_SHOWN = 2;

const KEYS: Partial<Record<Move['verb'], string>> = { roll: 'R Space', pass: 'N' };

function labelOf(move: Move, { waiting, me }: RaceScene, [landing]: readonly Landing[]): Phrase {
  const { verb, name, mode } = move;
  if (verb === 'roll') return { key: me!.double ? 'tray.rollDouble' : 'tray.roll' };
  if (verb === 'pass') {
    const key = { standFirm: 'letIt', clumsy: 'skipTurn' }[waiting!.type as string];
    return { key: `tray.${key ?? 'decline'}` };
  }
  if (mode === 'resolve') return { key: 'tray.resolve' };
  if (mode === 'no-resolve') return { key: 'tray.noResolve' };
  if (mode) return { key: 'tray.remove', values: { token: cardName(mode) } };
  if (verb === 'play') return waiting!.type === 'actions' ? { key: 'tray.play' } : cardName(name!);
  if (waiting!.type !== 'trigger' || waiting!.moment !== 'boost') return abilityTitle(name!);
  const by = signed(landing!.hops[0]!.distance);
  return { key: 'cards.withDistance', values: { name: abilityTitle(name!), by } };
}

interface MoveButtonProps {
  scene: RaceScene;
  chooser: Chooser;
  move: Move;
  isPrimary: boolean;
}

/** A phone can't point, so the button itself says who would land where, and what would be drawn. */
export function MoveButton(props: MoveButtonProps): ReactNode {
  const { scene, chooser, move, isPrimary } = props;
  const t = useWords();
  const { edition, cast } = scene.view;
  const events = eventsAfter(scene.view, scene.me!.seat, move);
  const landings = landingsIn(events);
  const shown = landings.length <= LANDINGS_SHOWN ? landings : [];
  const drawn = shown.length < LANDINGS_SHOWN ? cardsDrawnIn(events, scene.me!.seat) : 0;
  const isAllShown = shown.length === landings.length && !move.cards;
  const outcome = outcomeOf(events, scene).map((line) => t(line));
  return (
    <button
      className={clsx('button', isPrimary ? 'button-gold' : 'button-cream')}
      data-primary={isPrimary ? '' : undefined}
      aria-keyshortcuts={KEYS[move.verb] ?? (isPrimary ? 'Space' : undefined)}
      aria-description={isAllShown ? undefined : outcome.join(' ')}
      onClick={() => chooser.play(move)}
      {...markIf(chooser.advised.move === move)}
      {...pointing(chooser, move)}
    >
      <span>
        {move.verb === 'roll' && <Icon name="die" />}
        {t(labelOf(move, scene, landings))}
      </span>
      <small>
        {shown.map(({ seat, square, hops }) => (
          <span
            key={seat}
            role="img"
            aria-label={t('tray.landing', { name: scene.names[seat - 1]!, square })}
          >
            <Mascot edition={edition} character={cast[seat - 1]!} />
            {arrowFor(edition.track, hops)}
            {square}
          </span>
        ))}
        {drawn > 0 && (
          <span role="img" aria-label={t('tray.drawing', { cards: counted('cards', drawn) })}>
            +{drawn}
            <i className="tr-card-pip" />
          </span>
        )}
      </small>
    </button>
  );
}
