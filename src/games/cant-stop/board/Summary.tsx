import type { ReactNode } from 'react';
import type { TablePlayer } from '../../../ui/board.ts';
import { Pawn } from '../../../ui/Pawn.tsx';
import type { Event } from '../types.ts';
import { statistics } from './history.ts';
import { useWords } from './use-words.ts';

const FIGURES = ['claims', 'turns', 'busts', 'bestTurn'] as const;

interface SummaryProps {
  events: readonly Event[];
  players: readonly TablePlayer[];
}

/** How the game went for each player, with the most columns first. */
export function Summary({ events, players }: SummaryProps): ReactNode {
  const t = useWords();
  const rows = players
    .map((player) => ({ ...player, ...statistics(events, player.seat) }))
    .sort((a, b) => b.claims - a.claims);

  return (
    <table className="cs-summary">
      <thead>
        <tr>
          <td />
          {FIGURES.map((figure) => (
            <th key={figure} scope="col">
              {t(`summary.${figure}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.seat}>
            <th scope="row">
              <span>
                <Pawn pawn={row.pawn} />
                <bdi className="one-line">{row.name}</bdi>
              </span>
            </th>
            {FIGURES.map((figure) => (
              <td key={figure}>{row[figure]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
