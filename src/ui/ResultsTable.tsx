import type { ReactNode } from 'react';
import type { Seat } from '../engine/game.ts';
import type { TablePlayer } from './board.ts';
import { Pawn } from './Pawn.tsx';
import './results-table.css';

interface ResultsTableProps {
  players: readonly TablePlayer[];
  headings: readonly string[];
  /** One figure for each heading. The first decides the order, highest first. */
  figuresOf: (seat: Seat) => readonly number[];
}

export function ResultsTable({ players, headings, figuresOf }: ResultsTableProps): ReactNode {
  const rows = players
    .map((player) => ({ ...player, figures: figuresOf(player.seat) }))
    .sort((a, b) => b.figures[0]! - a.figures[0]!);

  return (
    <table className="results">
      <thead>
        <tr>
          <td />
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, pawn, name, figures }) => (
          <tr key={seat}>
            <th scope="row">
              <span>
                <Pawn pawn={pawn} />
                <bdi className="one-line">{name}</bdi>
              </span>
            </th>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
