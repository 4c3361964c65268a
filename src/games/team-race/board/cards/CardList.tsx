import type { ReactNode } from 'react';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { faceOf, sorted, type Card } from '../../cards.ts';
import type { Edition } from '../../edition/types.ts';
import { cardName, counted, signed } from '../../phrases.ts';
import { useWords } from '../use-words.ts';
import { CardFace } from './CardFace.tsx';

interface CardListProps {
  edition: Edition;
  /** With these, it says how many of each card have not been discarded. */
  discards?: readonly Card[];
}

/** Each card of the deck with its number of copies, grouped by what it does. */
export function CardList({ edition: { deck }, discards }: CardListProps): ReactNode {
  const t = useWords();
  const cards = sorted(Object.keys(deck));
  const kinds = [...new Set(cards.map((card) => faceOf(card).kind))];

  function copies(card: Card): ReactNode {
    const total = deck[card]!;
    const gone = discards?.filter((one) => one === card).length;
    const note =
      gone === undefined
        ? counted('cards', total)
        : { key: 'deck.discarded', values: { gone, total } };
    return (
      <span key={card} className="tr-copies">
        <Spoken text={t('ask.card', { card: cardName(card), text: note })}>
          <CardFace card={card} />
          {gone === undefined ? `×${total}` : `${gone}/${total}`}
        </Spoken>
      </span>
    );
  }

  return (
    <ul className="tr-card-list">
      {kinds.map((kind) => {
        const ofKind = cards.filter((card) => faceOf(card).kind === kind);
        const by = ofKind.map((card) => signed(faceOf(card).distance)).join(' / ');
        return (
          <li key={kind}>
            <p>
              <b>{t(`cards.${kind}.name`)}</b> {t(`cards.${kind}.text`, { by })}
            </p>
            <div>{ofKind.map(copies)}</div>
          </li>
        );
      })}
    </ul>
  );
}
