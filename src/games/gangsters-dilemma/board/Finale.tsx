import type { ReactNode } from 'react';
import type { TablePlayer } from '../../../ui/board.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import { ResultsTable } from '../../../ui/ResultsTable.tsx';
import { playerAt } from '../seats.ts';
import { Penthouse } from './art/Penthouse.tsx';
import { ofType } from './night.ts';
import type { CityScene } from './scene.ts';
import { useWords } from './use-words.ts';
import './finale.css';

export function Finale({ winner }: { winner: TablePlayer }): ReactNode {
  const t = useWords();
  return (
    <div className="gd-finale" style={pawnStyle(winner.pawn)}>
      <p>{t('finale')}</p>
      <Penthouse pawn={winner.pawn} />
      <b className="gd-nameplate" aria-hidden>
        <Pawn pawn={winner.pawn} />
        <bdi className="one-line">{winner.name}</bdi>
      </b>
      {!winner.bot && <Confetti />}
    </div>
  );
}

const FIGURES = ['points', 'arrests', 'busted', 'talked'];

/** How the game went for each player. */
export function Summary({ scene: { view, events, players } }: { scene: CityScene }): ReactNode {
  const t = useWords();
  const busts = ofType(events, 'bust');
  return (
    <ResultsTable
      players={players}
      headings={FIGURES.map((figure) => t(`summary.${figure}`))}
      figuresOf={(seat) => [
        playerAt(view, seat).score,
        busts.filter(({ cop }) => cop === seat).length,
        busts.filter((bust) => bust.seat === seat).length,
        view.pastAnswers[seat - 1]!.talk,
      ]}
    />
  );
}
