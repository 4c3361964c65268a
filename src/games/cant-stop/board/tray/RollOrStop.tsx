import { clsx } from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import type { BoardProps } from '../../../../ui/board.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { ROLL, STOP } from '../../moves.ts';
import type { CantStop, Move, View } from '../../types.ts';
import { stateOf } from '../../view.ts';
import { outlookOf } from '../outlook.ts';
import { useWords } from '../use-words.ts';
import { Risk, Stake } from './stakes.tsx';

export function RollOrStop(props: BoardProps<CantStop>): ReactNode {
  const { view, beat, upcoming, legal, players, play } = props;
  const t = useWords();
  const position = beat?.event.type === 'stop' ? beat.before : view;
  const outlook = useMemo(() => outlookOf(stateOf(position)), [position]);
  // The question belongs to one position, so it goes away if another tab moves on.
  const [doubted, setDoubted] = useState<View>();

  const ifLegal = (move: Move, action: () => void): (() => void) | undefined =>
    legal.some(({ type }) => type === move.type) ? action : undefined;
  const roll = ifLegal(ROLL, () => (outlook.canWin ? setDoubted(view) : play(ROLL)));
  const stop = ifLegal(STOP, () => play(STOP));
  useHotkeys({ r: roll, space: roll, s: stop });

  const isYours = players[view.seat - 1]!.you;
  const chosen = (beat?.event ?? upcoming?.[0])?.type;
  const stopLabel = t(outlook.canWin ? 'stopAndWin' : 'stop');

  return (
    <div className={clsx('cs-roll-or-stop', !isYours && 'cs-watching')}>
      <Risk bustingRolls={outlook.bustingRolls} />
      <Stake outlook={outlook} />
      <button
        className={clsx('button', outlook.canWin ? 'button-cream' : 'button-gold')}
        data-chosen={chosen === 'roll'}
        aria-keyshortcuts="R Space"
        disabled={!roll}
        onClick={roll}
      >
        <Icon name="die" />
        {t('roll')}
        {isYours && <Key name="R" />}
      </button>
      <button
        className={clsx('button', outlook.canWin ? 'button-gold' : 'button-cream')}
        data-chosen={chosen === 'stop'}
        aria-keyshortcuts="S"
        disabled={!stop}
        onClick={stop}
      >
        <Icon name={outlook.canWin ? 'flag' : 'tent'} />
        {stopLabel}
        {isYours && <Key name="S" />}
      </button>

      {doubted === view && stop && (
        <Dialog title={t('winInHand.title')} onClose={() => setDoubted(undefined)}>
          <p>{t('winInHand.text')}</p>
          <div className="button-row">
            <button className="button" onClick={() => play(ROLL)}>
              {t('winInHand.roll')}
            </button>
            <button className="button button-gold" data-autofocus onClick={stop}>
              {stopLabel}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

const Key = ({ name }: { name: string }): ReactNode => (
  <kbd className="for-keyboards" aria-hidden>
    {name}
  </kbd>
);
