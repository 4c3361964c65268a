import type { ReactNode } from 'react';
import { Spoken } from '../../../ui/Spoken.tsx';
import { CardFace } from '../board/cards/CardFace.tsx';
import { sorted, type Card } from '../cards.ts';
import { cardName, cardText, counted } from '../phrases.ts';
import { useSandboxWords, type Editing } from './editing.ts';
import { copiesHeld, withRacer } from './situation.ts';
import './pickers.css';

/** The chosen racer's hand, over the deck to deal it from. */
export function HandPicker({ edition, situation, chosen, change }: Editing): ReactNode {
  const t = useSandboxWords();
  const { deck, handLimit } = edition;
  const hand = sorted(chosen.hand!);
  const held = copiesHeld(situation);
  const cards = sorted(Object.keys(deck).filter((card) => deck[card]! > 0));
  const leftOf = (card: Card): number => deck[card]! - (held[card] ?? 0);
  const spare = cards.filter((card) => leftOf(card) < 0).map(cardName);
  const isFull = hand.length >= handLimit;
  const hold = (hand: readonly Card[]): void => change(withRacer(situation, chosen.seat, { hand }));

  return (
    <>
      <div className="tr-dealt felt" role="group" aria-label={t('character.holds')}>
        {hand.map((card, index) => (
          <button
            key={index}

            onClick={() => hold(hand.toSpliced(index, 1))}
          >
            <Spoken text={t('hand.remove', { card: cardName(card) })}>
              <CardFace card={card} />
            </Spoken>
          </button>
        ))}
        {Array.from({ length: handLimit - hand.length }, (_, index) => (
          <i key={index} />
        ))}
      </div>
      <p className="hint">{t('hand.hint')}</p>
      <div className="tr-to-deal" role="group" aria-label={t('deck.title')}>
        {cards.map((card) => (
          <button
            key={card}

            aria-disabled={isFull}
            title={t(cardText(card))}
            onClick={() => isFull || hold([...hand, card])}
          >
            <Spoken
              text={t('hand.add', {
                card: cardName(card),
                left: counted('cards', Math.max(0, leftOf(card))),
              })}
            >
              <CardFace card={card} />
              <b className="tr-left" data-none={leftOf(card) <= 0 || undefined}>
                {Math.max(0, leftOf(card))}
              </b>
            </Spoken>
          </button>
        ))}
      </div>
      <p className="hint" role="status">
        {spare.length > 0 && t('hand.spare', { cards: spare })}
      </p>
    </>
  );
}
