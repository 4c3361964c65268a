import type { ReactNode } from 'react';
import { onShelf } from '../../games/boards.ts';
import { cssVariables } from '../../ui/css.ts';
import { BoxLid } from '../home/BoxLid.tsx';
import './lobby-table.css';

interface LobbyTableProps {
  game: string;
  /** Players sit round a round one. Teams face each other across a long one. */
  shape: 'round' | 'long';
  children: ReactNode;
}

/** The table from above, with the game's box on it. */
export function LobbyTable({ game, shape, children }: LobbyTableProps): ReactNode {
  const item = onShelf(game);
  return (
    <div className="lobby-table">
      <div className={`lobby-table-${shape}`}>
        <div className="lobby-top wood" aria-hidden>
          <div className="felt" />
        </div>
        <div className="lobby-box" style={cssVariables({ '--side': item.boxColour })} aria-hidden>
          <span className="game-box">
            <BoxLid game={item} />
          </span>
          <span className="game-pieces">
            <item.Pieces />
          </span>
        </div>
        {children}
      </div>
    </div>
  );
}
