import type { ReactNode } from 'react';
import { onShelf } from '../../games/boards.ts';
import { cssVariables } from '../../ui/css.ts';
import './small-box.css';

/** A game's box, as wide as `--small-box`. */
export function SmallBox({ game }: { game: string }): ReactNode {
  const { Cover, boxColour } = onShelf(game);
  return (
    <span className="small-box" style={cssVariables({ '--side': boxColour })} aria-hidden>
      <Cover />
    </span>
  );
}
