import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import type { BoardProps } from '../../../ui/board.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import { useBoardKeys } from '../../../ui/use-board-keys.ts';
import { useDoubleTapGuard } from '../../../ui/use-double-tap-guard.ts';
import type { CantStop } from '../types.ts';
import { useChooser } from './chooser.ts';
import { LastBusts } from './LastBusts.tsx';
import { isBroad } from './mountain/layout.ts';
import { Mountain } from './mountain/Mountain.tsx';
import { Standings } from './Standings.tsx';
import { Summary } from './Summary.tsx';
import { Tray } from './tray/Tray.tsx';
import { useWords } from './use-words.ts';
import './board.css';
import './big-screen.css';
import './forced-colours.css';

export function Board(props: BoardProps<CantStop>): ReactNode {
  const { view, beat, events, players, log, ending, skip } = props;
  const t = useWords();
  const chooser = useChooser(props);
  const guardDoubleTaps = useDoubleTapGuard();
  const board = useRef<HTMLDivElement>(null);
  const onKeyDown = useBoardKeys(board);
  const mover = players[view.seat - 1]!;
  const isOver = view.phase === 'over';

  return (
    <div
      ref={board}
      onKeyDown={onKeyDown}
      className={clsx('cs-board', isOver && 'cs-over', isBroad(view) && 'cs-broad')}
      style={pawnStyle(mover.pawn)}
    >
      <div className="cs-stage">
        <Mountain view={view} beat={beat} players={players} chooser={chooser} />
        <Standings view={view} players={players} />
        {!isOver && <LastBusts events={events} players={players} />}
        {beat?.event.type === 'bust' && (
          <p className="cs-stamp" aria-hidden>
            {t('bustStamp')}
          </p>
        )}
        {isOver && !mover.bot && <Confetti />}
        <div className="cs-skip">{skip}</div>
      </div>
      <div
        className="cs-side felt"
        role="group"
        aria-label={t('side')}
        tabIndex={-1}
        data-rest
        onClickCapture={guardDoubleTaps}
      >
        {ending ? (
          <div className="ending-panel">
            {ending}
            <Summary events={events} players={players} />
          </div>
        ) : (
          <Tray {...props} chooser={chooser} />
        )}
        <div className="cs-log">{log}</div>
      </div>
    </div>
  );
}
