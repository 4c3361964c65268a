import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables } from './css.ts';
import { scatter } from './scatter.ts';
import './die.css';

/** For each face, its pips on a three-by-three grid, counted row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace({ value }: { value: number }): ReactNode {
  return (
    <svg className="die-face" viewBox="0 0 40 40" aria-hidden>
      {PIPS[value]!.map((pip) => (
        <circle
          key={pip}
          cx={10.5 + 9.5 * (pip % 3)}
          cy={10.5 + 9.5 * Math.floor(pip / 3)}
          r={value === 1 ? 5.5 : 3.9}
        />
      ))}
    </svg>
  );
}

/** Front, back, right, left, top, bottom. Opposite faces add up to 7. */
function facesWithFront(front: number): number[] {
  const sides = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...sides].flatMap((face) => [face, 7 - face]);
}

interface DieProps {
  value: number;
  /** Decides how it spins and how it lies. */
  seed: number;
  tumbling?: boolean;
}

export function Die({ value, seed, tumbling }: DieProps): ReactNode {
  const style = cssVariables({ '--spin': scatter(seed), '--tilt': scatter(seed + 0.5) - 0.5 });
  return (
    <span className={clsx('die', tumbling && 'die-tumbling')} style={style}>
      <span className="die-cube">
        {(tumbling ? facesWithFront(value) : [value]).map((face) => (
          <DieFace key={face} value={face} />
        ))}
      </span>
    </span>
  );
}
