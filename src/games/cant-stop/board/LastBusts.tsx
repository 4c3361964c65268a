import type { ReactNode } from 'react';
import type { TablePlayer } from '../../../ui/board.ts';
import { DieFace } from '../../../ui/Die.tsx';
import { Pawn } from '../../../ui/Pawn.tsx';
import type { Event } from '../types.ts';
import { lastBust } from './history.ts';
import { useWords } from './use-words.ts';

interface LastBustsProps {
  events: readonly Event[];
  players: readonly TablePlayer[];
}

/** The dice that busted each player stay in the sky until that player rolls again. */
export function LastBusts({ events, players }: LastBustsProps): ReactNode {
  const t = useWords();
  return (
    <div className="cs-last-busts">
      {players.map(({ seat, name, pawn }) => {
        const dice = lastBust(events, seat);
        if (!dice) return null;
        const label = t('standings.busted', { name, dice: dice.join(' ') });
        return (
          <span key={seat} role="img" aria-label={label} title={label}>
            <Pawn pawn={pawn} />
            {dice.map((value, index) => (
              <DieFace key={index} value={value} />
            ))}
            <b>{t('standings.bust')}</b>
          </span>
        );
      })}
    </div>
  );
}
