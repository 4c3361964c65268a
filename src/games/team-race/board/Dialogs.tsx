import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import type { Card } from '../cards.ts';
import { cardName, causeOf, counted, signed } from '../phrases.ts';
import { CardList } from './cards/CardList.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import { Pile } from './cards/Pile.tsx';
import { toneOf } from './previews.ts';
import type { Entrant, RaceScene } from './scene.ts';
import { StandingAnswers } from './StandingAnswers.tsx';
import { useWords } from './use-words.ts';
import './dialogs.css';

/** A player's card, the deck, or the viewer's standing answers. */
export type Subject = Seat | 'deck' | 'answers';

/** Every move of one piece with its cause, the latest first. */
function Journey({ scene, entrant }: { scene: RaceScene; entrant: Entrant }): ReactNode {
  const t = useWords();
  const hops = scene.events
    .filter((event) => event.type === 'move')
    .filter(({ seat, from, to }) => seat === entrant.seat && from !== to);
  return (
    <section className="tr-journey">
      <h3 className="label">{t('character.journey', { square: entrant.square })}</h3>
      {hops.length === 0 && <p className="hint">{t('character.notMoved')}</p>}
      <ol>
        {hops
          .map((hop, index) => (
            <li key={index}>
              <b className={toneOf(hop.to - hop.from)}>{signed(hop.to - hop.from)}</b>
              <span>{t(causeOf(hop, scene.names))}</span>
              <Spoken text={t('character.hop', { from: hop.squares[0], to: hop.squares[1] })}>
                {hop.squares.join(' → ')}
              </Spoken>
            </li>
          ))
          .reverse()}
      </ol>
    </section>
  );
}

function Shown({ title, cards }: { title: string; cards: readonly Card[] }): ReactNode {
  const t = useWords();
  if (cards.length === 0) return null;
  return (
    <section className="tr-shown">
      <h3 className="label">{title}</h3>
      <Spoken text={cards.map((card) => t(cardName(card))).join(', ')}>
        <Pile cards={cards} />
      </Spoken>
    </section>
  );
}

interface DialogsProps {
  scene: RaceScene;
  subject: Subject;
  onOpen: (subject: Subject | undefined) => void;
}

export function Dialogs({ scene, subject, onOpen }: DialogsProps): ReactNode {
  const t = useWords();
  const { view, standing } = scene;
  const close = (): void => onOpen(undefined);

  if (subject === 'answers') {
    return (
      <Dialog title={t('standing.title')} onClose={close}>
        {standing && <StandingAnswers scene={scene} standing={standing} />}
      </Dialog>
    );
  }
  if (subject === 'deck') {
    return (
      <Dialog title={t('deck.title')} onClose={close}>
        <p>{t('deck.inDeck', { cards: counted('cards', view.deck) })}</p>
        <CardList edition={view.edition} discards={view.discards} />
      </Dialog>
    );
  }
  const entrant = scene.entrants[subject - 1]!;
  const faceDown = t('character.faceDown', { cards: counted('cards', entrant.faceDown) });
  return (
    <Dialog title={entrant.name} onClose={close}>
      <div>
        <CharacterCard edition={view.edition} character={entrant.character!} withRulings />
      </div>
      {scene.isOpen && <Shown title={t('character.holds')} cards={entrant.hand!} />}
      {entrant.faceDownCards ? (
        <Shown title={faceDown} cards={entrant.faceDownCards} />
      ) : (
        entrant.faceDown > 0 && <p>{faceDown}</p>
      )}
      {entrant.you && standing && (
        <button className="button" onClick={() => onOpen('answers')}>
          {t('standing.title')}
        </button>
      )}
      <Journey scene={scene} entrant={entrant} />
    </Dialog>
  );
}
