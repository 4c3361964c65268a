import type { ReactNode } from 'react';
import { seatsOf } from '../../../engine/game.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import type { View } from '../types.ts';
import { useWords } from './use-words.ts';
import './standings.css';

interface StandingsProps {
  view: View;
  players: readonly TablePlayer[];
}

export function Standings({ view, players }: StandingsProps): ReactNode {
  const t = useWords();
  const goal = view.options.columnsToWin;

  return (
    <ol className="cs-standings" aria-label={t('standings.title')}>
      {players.map(({ seat, name, pawn, bot, you }) => {
        const claims = Object.values(view.claimed).filter((owner) => owner === seat).length;
        return (
          <li key={seat} style={pawnStyle(pawn)} aria-current={seat === view.seat}>
            <Pawn pawn={pawn} />
            <bdi className="cs-name one-line">{name}</bdi>
            <span className="cs-flags">
              <span role="img" aria-label={t('standings.claims', { claims, goal })}>
                {seatsOf(goal).map((flag) => (
                  <i key={flag} className={flag <= claims ? 'cs-won' : undefined}>
                    <Icon name="flag" />
                  </i>
                ))}
              </span>
              {you && <b>{t('standings.you')}</b>}
              {bot && <Icon name="bot" />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
