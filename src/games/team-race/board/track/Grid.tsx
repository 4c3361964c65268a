import type { ReactNode } from 'react';
import { GOLD, RED } from '../art/mascots/parts.tsx';
import { bayOf, LANE, type Layout } from './layout.ts';

const LIGHTS = [RED, GOLD, '#3ee07a'];
const SIGN_WIDTH = 330;

interface GridProps {
  layout: Layout;
  racers: number;
  name: string;
}

/** The starting grid, with a bay for each racer. */
export function Grid({ layout, racers, name }: GridProps): ReactNode {
  const bays = Array.from({ length: racers }, (_, index) => bayOf(layout, index, racers));
  const { x: lastX, y } = bays.at(-1)!;
  const right = layout.width - 30;
  return (
    <g className="tr-grid">
      <rect
        className="tr-lane"
        x={8}
        y={y - LANE / 2 + 4}
        width={layout.width - 16}
        height={LANE - 9}
        rx={26}
      />
      {bays.map(({ x, scale }) => (
        <path key={x} className="tr-bay" d={`M${x - 36 * scale} ${y + 20}v-40h${72 * scale}v40`} />
      ))}
      {right - lastX > SIGN_WIDTH && (
        <>
          <text className="tr-lane-name" x={right - 124} y={y + 12}>
            {name}
          </text>
          <rect x={right - 112} y={y - 21} width={116} height={42} rx={21} />
          {LIGHTS.map((colour, index) => (
            <circle key={colour} cx={right - 89 + 35 * index} cy={y} r={13} fill={colour} />
          ))}
        </>
      )}
    </g>
  );
}
