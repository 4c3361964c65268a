import type { ReactNode } from 'react';
import { cssVariables } from './css.ts';
import { scatter } from './scatter.ts';
import './confetti.css';

const PIECES = Array.from({ length: 60 }, (_, index) =>
  cssVariables({ '--across': scatter(index), '--late': scatter(index + 0.3) }),
);

/** Falls over its positioned parent, in `--player`, white and gold. */
export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {PIECES.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
