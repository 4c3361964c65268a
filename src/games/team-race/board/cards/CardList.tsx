import type { ReactNode } from 'react';
import { sorted, type Card } from '../../cards.ts';
import type { Edition } from '../../edition/types.ts';
import { cardName, cardText } from '../../phrases.ts';
import { useWords } from '../use-words.ts';
import { CardFace } from './CardFace.tsx';

interface CardListProps {
  edition: Edition;
  note: (card: Card, total: number) => string;
}

/** Each card of the deck, with what it does. */
export function CardList({ edition: { deck }, note }: CardListProps): ReactNode {
  const t = useWords();
  return (
    <ul className="tr-card-list">
      {sorted(Object.keys(deck)).map((card) => (
        <li key={card}>
          <CardFace card={card} />
          <p>
            <b>{t(cardName(card))}</b> <span className="hint">{note(card, deck[card]!)}</span>
            <br />
            {t(cardText(card))}
          </p>
        </li>
      ))}
    </ul>
  );
}
