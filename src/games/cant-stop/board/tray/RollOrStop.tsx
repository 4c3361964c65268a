import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { say } from '../../../../engine/language.ts';
import { markAdvised, type AdvisedMove } from '../../../../ui/advised.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import type { Event, Move } from '../../types.ts';
import { stakeIn } from '../describe.ts';
import { useWords } from '../use-words.ts';
import type { Luck } from './luck.ts';
import { useBustChance } from './odds.ts';
import { Risk, Stake } from './stakes.tsx';

interface RollOrStopProps {
  luck: Luck;
  isYours: boolean;
  /** How the move that is being shown begins. */
  chosen: Event['type'] | undefined;
  advised: readonly AdvisedMove<Move>[] | undefined;
}

export function RollOrStop({ luck, isYours, chosen, advised }: RollOrStopProps): ReactNode {
  const { outlook, roll, stop, doubt } = luck;
  const t = useWords();
  const chance = useBustChance(outlook.bustingRolls, 1);
  const hotkey = (name: string): ReactNode =>
    isYours && (
      <kbd className="for-keyboards" aria-hidden>
        {name}
      </kbd>
    );

  return (
    <div className={clsx('cs-roll-or-stop', !isYours && 'cs-watching')}>
      <Risk bustingRolls={outlook.bustingRolls} />
      <Stake outlook={outlook} />
      <button
        className={clsx('button', outlook.canWin ? 'button-cream' : 'button-gold')}
        data-primary={!outlook.canWin || undefined}
        aria-description={chance && t('pairing.risk', { chance })}
        data-chosen={chosen === 'roll'}
        {...markAdvised(advised, ({ type }) => type === 'roll')}
        aria-keyshortcuts="R Space"
        disabled={!roll}
        onClick={roll}
      >
        <Icon name="die" />
        {t('roll')}
        {hotkey('R')}
      </button>
      <button
        className={clsx('button', outlook.canWin ? 'button-gold' : 'button-cream')}
        data-primary={outlook.canWin || undefined}
        aria-description={stakeIn(outlook)
          .map((phrase) => say(t, phrase))
          .join(' ')}
        data-chosen={chosen === 'stop'}
        {...markAdvised(advised, ({ type }) => type === 'stop')}
        aria-keyshortcuts="S"
        disabled={!stop}
        onClick={stop}
      >
        {!outlook.canWin && <Icon name="tent" />}
        {t(outlook.canWin ? 'stopAndWin' : 'stop')}
        {hotkey('S')}
      </button>

      {doubt && (
        <Dialog isReadOut title={t('winInHand.title')} onClose={doubt.dismiss}>
          <p>{t('winInHand.text')}</p>
          <div className="button-row">
            <button className="button" onClick={doubt.rollAnyway}>
              {t('winInHand.roll')}
            </button>
            <button className="button button-gold" data-autofocus onClick={stop}>
              {t('stopAndWin')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
