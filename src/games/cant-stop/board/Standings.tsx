import type { ReactNode } from 'react';
import { seatsOf } from '../../../engine/game.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { DieFace } from '../../../ui/Die.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import type { Event, View } from '../types.ts';
import { lastBust } from './history.ts';
import { useWords } from './use-words.ts';
import './standings.css';

interface StandingsProps {
  view: View;
  events: readonly Event[];
  players: readonly TablePlayer[];
}

export function Standings({ view, events, players }: StandingsProps): ReactNode {
  const t = useWords();
  const goal = view.options.columnsToWin;

  return (
    <ol className="cs-standings" aria-label={t('standings.title')}>
      {players.map(({ seat, name, pawn, bot, you }) => {
        const claims = Object.values(view.claimed).filter((owner) => owner === seat).length;
        const bust = view.phase === 'over' ? undefined : lastBust(events, seat);
        return (
          <li key={seat} style={pawnStyle(pawn)} aria-current={seat === view.seat}>
            <Pawn pawn={pawn} />
            <bdi className="cs-name one-line">{name}</bdi>
            <span className="cs-flags">
              <span role="img" aria-label={t('standings.claims', { claims, goal })}>
                {seatsOf(goal).map((flag) => (
                  <i key={flag} className={flag <= claims ? 'cs-won' : undefined} />
                ))}
              </span>
              {you && <b>{t('standings.you')}</b>}
              {bot && <Icon name="bot" />}
            </span>
            {bust && (
              <span
                className="cs-last-bust"
                role="img"
                aria-label={t('standings.busted', { dice: bust.join(' ') })}
              >
                <Icon name="close" />
                {bust.map((value, index) => (
                  <DieFace key={index} value={value} />
                ))}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
