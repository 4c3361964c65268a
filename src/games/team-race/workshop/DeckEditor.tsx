import { useState, type ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.tsx';
import { cssVariables } from '../../../ui/css.ts';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { Held } from '../../../ui/workshop/Held.tsx';
import { NewPiece } from '../../../ui/workshop/Piece.tsx';
import { PutBack } from '../../../ui/workshop/PutBack.tsx';
import { NumberRow } from '../../../ui/workshop/rows.tsx';
import { Stepper } from '../../../ui/workshop/Stepper.tsx';
import { CardFace } from '../board/cards/CardFace.tsx';
import { deckOf, distinct, faceOf, type Card } from '../cards.ts';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition } from '../edition/types.ts';
import { cardName, cardText, counted } from '../phrases.ts';
import { copiesAllowed, withCopies } from './edits.ts';
import { useWords } from './use-words.ts';
import './deck-editor.css';

/** A card that moves is one of these and a distance. */
const MOVERS = ['advance+', 'setback-', 'everyone+', 'everyone-'];
const MOST_STACKED = 9;
const NEW_COPIES = 2;

export function DeckEditor(props: EditorProps<Edition>): ReactNode {
  const { deck } = props.edition;
  const t = useWords();
  const [isAdding, setAdding] = useState(false);
  const cards = distinct([...Object.keys(ORIGINAL.deck), ...Object.keys(deck)]);
  return (
    <div className="ws-scroll tr-bench">
      <h2>{t('stacks.title', { cards: counted('cards', deckOf(deck).length) })}</h2>
      <ul className="ws-spread tr-stacks">
        {cards.map((card) => (
          <Stack key={card} card={card} {...props} />
        ))}
        <NewPiece label={t('stacks.new')} onClick={() => setAdding(true)} />
      </ul>
      {isAdding && <NewCard {...props} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** All the copies of one card. The stack grows with them. */
function Stack({ card, edition, onChange }: EditorProps<Edition> & { card: Card }): ReactNode {
  const t = useWords();
  const [copies, original] = [edition.deck[card] ?? 0, ORIGINAL.deck[card] ?? 0];
  const label = t(cardName(card));
  const set = (count: number): void => onChange(withCopies(edition, card, count));
  return (
    <li>
      <div className="tr-stack" data-empty={copies === 0 || undefined} title={t(cardText(card))}>
        {Array.from({ length: Math.min(copies, MOST_STACKED) - 1 }, (_, under) => (
          <i key={under} style={cssVariables({ '--under': under + 1 })} />
        ))}
        <CardFace card={card} />
      </div>
      <Stepper
        label={label}
        value={copies}
        range={copiesAllowed(edition, card)}
        original={original}
        onChange={set}
      />
      {copies !== original && (
        <PutBack what={label} was={String(original)} onClick={() => set(original)} />
      )}
    </li>
  );
}

function NewCard(props: EditorProps<Edition> & { onClose: () => void }): ReactNode {
  const { edition, onChange, onClose } = props;
  const t = useWords();
  const [mover, setMover] = useState(MOVERS[0]!);
  const [distance, setDistance] = useState(5);
  const card = `${mover}${distance}`;

  function add(): void {
    onChange(withCopies(edition, card, (edition.deck[card] ?? 0) + NEW_COPIES));
    onClose();
  }

  const piece = (
    <div className="tr-new-card">
      <CardFace card={card} />
      <p>{t(cardText(card))}</p>
    </div>
  );
  return (
    <Held title={t('stacks.new')} piece={piece} onClose={onClose}>
      <Choice
        legend={t('stacks.kind')}
        values={MOVERS}
        value={mover}
        label={(start) =>
          `${t(`cards.${faceOf(`${start}1`).kind}.name`)} ${start.endsWith('+') ? '+' : '−'}`
        }
        onChange={setMover}
      />
      <NumberRow
        label={t('stacks.distance')}
        value={distance}
        range={[1, LIMITS.shift[1]]}
        onChange={setDistance}
      />
      <button className="button button-gold" onClick={add}>
        {t('stacks.add', { cards: counted('cards', NEW_COPIES) })}
      </button>
    </Held>
  );
}
