import type { ReactNode } from 'react';
import type { TablePlayer } from '../../../ui/board.ts';
import { ResultsTable } from '../../../ui/ResultsTable.tsx';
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
  return (
    <ResultsTable
      players={players}
      headings={FIGURES.map((figure) => t(`summary.${figure}`))}
      figuresOf={(seat) => {
        const figures = statistics(events, seat);
        return FIGURES.map((figure) => figures[figure]);
      }}
    />
  );
}
