import type { ReactNode } from 'react';
import { faceOf, type Card } from '../../cards.ts';
import { signed } from '../../phrases.ts';
import { CardArt } from '../art/CardArt.tsx';
import { useWords } from '../use-words.ts';
import './cards.css';

/** Its width is `--card`. Without a card, it shows a back. */
export function CardFace({ card }: { card?: Card }): ReactNode {
  const t = useWords();
  if (!card) return <span className="tr-card tr-card-back" aria-hidden />;
  const { kind, distance } = faceOf(card);
  return (
    <span className="tr-card" data-kind={kind} aria-hidden>
      <CardArt kind={kind} />
      {distance !== 0 && <b>{signed(distance)}</b>}
      <small>{t(`cards.${kind}.name`)}</small>
    </span>
  );
}
