import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { BoardProps } from '../../../../ui/board.ts';
import { Die } from '../../../../ui/Die.tsx';
import { scatter } from '../../../../ui/scatter.ts';
import type { CantStop } from '../../types.ts';
import type { Chooser } from '../chooser.ts';
import { useWords } from '../use-words.ts';
import { useLuck } from './luck.ts';
import { Pairings } from './Pairings.tsx';
import { RollOrStop } from './RollOrStop.tsx';
import { statusOf } from './status.ts';
import './tray.css';

const DICE_BEFORE_PLAY = [1, 2, 3, 4];

/** The dice, what is going on, and the choice at hand. */
export function Tray(props: BoardProps<CantStop> & { chooser: Chooser }): ReactNode {
  const { view, beat, move, events, players, chooser } = props;
  const t = useWords();
  const luck = useLuck(props, chooser);
  const { headline, detail } = statusOf(props, luck.outlook);
  const roll = events.findLastIndex((event) => event.type === 'roll');
  const isBust = events.at(-1)?.type === 'bust';
  // The rules sort the dice, but real ones land in any order.
  const dice = (view.dice ?? DICE_BEFORE_PLAY)
    .map((value, index) => ({ value, seed: roll * 4 + index }))
    .sort((a, b) => scatter(a.seed + 0.2) - scatter(b.seed + 0.2));

  return (
    <section className="cs-tray" aria-label={t('tray')}>
      <div className="cs-tray-head">
        <div
          className={clsx('cs-dice', isBust && 'cs-dice-bust')}
          role="img"
          aria-hidden={!view.dice}
          aria-label={t('dice', { dice: view.dice?.join(' ') ?? '' })}
        >
          {dice.map(({ value, seed }) => (
            <Die key={seed} value={value} seed={seed} tumbling={beat?.event.type === 'roll'} />
          ))}
        </div>
        <div className="cs-status">
          <h2 className="one-line">
            <strong>{t(headline.key, { ...headline.values })}</strong>
          </h2>
          <p>{t(detail.key, { ...detail.values })}</p>
        </div>
      </div>
      {chooser.pairings.length > 0 ? (
        <Pairings chooser={chooser} />
      ) : (
        <RollOrStop
          luck={luck}
          isYours={players[view.seat - 1]!.isOnThisDevice}
          advised={props.advised}
          chosen={move?.events[0]?.type}
        />
      )}
    </section>
  );
}
