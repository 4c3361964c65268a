import type { ReactNode } from 'react';
import type { RacerView } from '../../types.ts';
import { huddle, type Layout } from './layout.ts';

const LEAST_CROWD = 3;
const RIM = 37;
const TAG = { width: 60, height: 38 };

/** A crowd spills over its neighbours, so it stands on a plate that names its square. */
export function Plates({
  layout,
  racers,
}: {
  layout: Layout;
  racers: readonly RacerView[];
}): ReactNode {
  const squares = racers.filter(({ place }) => place > 1).map(({ square }) => square);
  return [...new Set(squares)].map((square) => {
    const count = squares.filter((other) => other === square).length;
    if (count < LEAST_CROWD) return null;
    const spots = huddle(layout, square, count);
    const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - RIM, Math.min(...ys) - RIM];
    const [width, height] = [Math.max(...xs) + RIM - left, Math.max(...ys) + RIM - top];
    const tagTop = top > TAG.height ? top - TAG.height + 6 : top + height - 6;
    return (
      <g key={square} className="tr-plate">
        <rect x={left} y={top} width={width} height={height} rx={RIM} />
        <rect x={left + (width - TAG.width) / 2} y={tagTop} {...TAG} rx={14} />
        <text x={left + width / 2} y={tagTop + 29}>
          {square}
        </text>
      </g>
    );
  });
}
