import type { ReactNode } from 'react';
import { cssVariables } from '../../../../ui/css.ts';
import { scatter } from '../../../../ui/scatter.ts';
import { place, type Layout } from './layout.ts';
import { indices } from './paint.tsx';

const ROCK = 'M-5-2-1-5 4-4 6 1 2 5-4 4Z';

/** The stones and snow that come down with the climbers. */
export function Rockfall({ layout }: { layout: Layout }): ReactNode {
  return indices(26).map((piece) => {
    const column = 2.5 + 9 * scatter(piece + 0.1);
    const y = layout.peak(column) + layout.unit * (1 + 3 * scatter(piece + 0.3));
    const style = cssVariables({
      '--drop': `${layout.ground - y}px`,
      '--drift': `${(column - 7) * layout.unit * 0.25}px`,
      '--delay': scatter(piece + 0.5),
    });
    const size = layout.scale * (0.4 + 0.8 * scatter(piece + 0.7));
    return (
      <g key={piece} className="cs-rock" style={style}>
        <path
          d={ROCK}
          transform={`${place(layout.x(column), y, size)} rotate(${piece * 47})`}
          fill={piece % 3 ? '#fff0e4' : '#2c2450'}
        />
      </g>
    );
  });
}
