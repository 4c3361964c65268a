import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { markIf } from '../../../../ui/advised.ts';
import { cssVariables } from '../../../../ui/css.ts';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { cardName, cardText, signed } from '../../phrases.ts';
import { CardFace } from '../cards/CardFace.tsx';
import type { RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';
import { useRoving } from '../use-roving.ts';
import { useWords } from '../use-words.ts';

/** More cards than this lie in two rows, to stay wide enough for a thumb. */
const ROW = 5;

export function Hand({ scene, chooser }: { scene: RaceScene; chooser: Chooser }): ReactNode {
  const t = useWords();
  const { hand, picks, openCards, finals } = chooser;
  const isAsked = scene.legal.length > 0;
  const across = Math.min(hand.length, ROW);
  return (
    <div
      className={clsx('tr-hand', scene.view.edition.handLimit > ROW && 'tr-hand-large')}
      {...useRoving()}
      aria-label={t('tray.hand')}
      data-anchor="hand"
      style={cssVariables({ '--cards': across })}
    >
      {hand.map((card, index) => {
        const isOpen = openCards.has(card) || finals.some(({ name }) => name === card);
        return (
          <button
            key={`${card} ${index - hand.indexOf(card)}`}
            className={clsx('tr-held', isAsked && (isOpen ? 'tr-held-open' : 'tr-held-idle'))}
            style={cssVariables({
              '--from-middle': across < hand.length ? 0 : index - (across - 1) / 2,
            })}
            {...markIf(chooser.advised.card === index)}
            aria-pressed={picks.cards.includes(index)}
            aria-description={[t(cardText(card)), isAsked && !isOpen ? t('tray.idle') : ''].join(
              ' ',
            )}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => chooser.touchCard(index)}
          >
            <Spoken text={t(cardName(card))}>
              <CardFace card={card} />
            </Spoken>
          </button>
        );
      })}
      {hand.length === 0 && <p>{t('tray.noCards')}</p>}
    </div>
  );
}

/** Takes the hand's place while a distance is chosen. */
export function Amounts({ chooser }: { chooser: Chooser }): ReactNode {
  const t = useWords();
  return (
    <div className="tr-amounts" {...useRoving()} aria-label={t('tray.amount')} data-anchor="hand">
      {chooser.amounts.map((amount) => (
        <button
          key={amount}
          {...markIf(chooser.advised.amount === amount)}
          aria-pressed={amount === chooser.amount}
          onClick={() => chooser.setAmount(amount)}
        >
          {signed(amount)}
        </button>
      ))}
    </div>
  );
}
