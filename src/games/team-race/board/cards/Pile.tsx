import type { ReactNode } from 'react';
import { cssVariables } from '../../../../ui/css.ts';
import { sorted, type Card } from '../../cards.ts';
import { CardFace } from './CardFace.tsx';

interface PileProps {
  cards: readonly Card[];
  /** Cards that lie face down in the game. They follow the others, set apart. */
  laid?: readonly Card[];
}

/** Someone's cards in a row, face up. */
export function Pile({ cards, laid = [] }: PileProps): ReactNode {
  const faces = (some: readonly Card[]): ReactNode =>
    some.map((card, index) => <CardFace key={index} card={card} />);
  return (
    <span className="tr-pile" style={cssVariables({ '--cards': cards.length + laid.length })}>
      {faces(sorted(cards))}
      {laid.length > 0 && <span className="tr-pile-laid">{faces(laid)}</span>}
    </span>
  );
}
