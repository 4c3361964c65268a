// What grows round the track.
import { memo, useId, type ReactNode } from 'react';
import { scatter } from '../../../../ui/scatter.ts';
import { CREAM, GOLD, INK, Line, PINK, RED, Shine, Toy, WHITE } from './mascots/parts.tsx';
import { Tree } from './props.tsx';

const TILE = 330;
const PLANTS = Array.from({ length: 25 }, (_, index) => ({
  x: (((index % 5) + 0.15 + 0.7 * scatter(index + 0.2)) * TILE) / 5,
  y: ((Math.floor(index / 5) + 0.15 + 0.7 * scatter(index + 0.7)) * TILE) / 5,
  petals: [WHITE, undefined, PINK, undefined, undefined, WHITE, undefined][index % 7],
}));

/** Tufts and daisies, to fill its positioned parent. */
export const Meadow = memo(function Meadow(): ReactNode {
  const id = useId();
  return (
    <svg className="tr-meadow" aria-hidden>
      <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        {PLANTS.map(({ x, y, petals }) => (
          <g key={x} transform={`translate(${x} ${y})`} strokeLinecap="round">
            {petals ? (
              <>
                <Line d="M0-3.4v0M3.2-1v0M2 2.8v0M-2 2.8v0M-3.2-1v0" colour={petals} width={4.2} />
                <circle r={2} fill={GOLD} />
              </>
            ) : (
              <Line d="m-3 3-2.5-5M0 3v-8m3 8 2.5-5" colour="#0b5a2a55" width={2} />
            )}
          </g>
        ))}
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
});

// prettier-ignore
const TREES = [[40, 70, 1.2], [84, 56, 0.85], [205, 66, 1.05], [24, 150, 0.8]] as const;

/** A duck pond, for the room that a small table leaves. */
export const Pond = memo(function Pond(): ReactNode {
  return (
    <svg className="tr-pond" viewBox="0 0 240 170" aria-hidden>
      <Toy>
        <path d="M58 118c-8-30 40-44 80-40s88 6 84 40-48 40-86 38-70-8-78-38z" fill="#ffe3a1" />
        <path d="M68 118c-6-22 34-35 70-31s77 5 74 31-42 31-76 29-62-6-68-29z" fill="#55c3f7" />
        <Line
          d="M88 116q5 4 10 0t10 0m62 16q5 4 10 0t10 0m-8-28q5 4 10 0"
          colour={WHITE}
          width={2.2}
        />
        <path d="M122 108q8 6 20 2 14 2 12 12-2 8-16 8-18 0-16-22z" fill={GOLD} />
        <path d="m156 99 9 2-8 5z" fill={RED} />
        <circle cx={148} cy={102} r={9.5} fill={GOLD} />
        <circle cx={151} cy={100} r={1.6} fill={INK} stroke="none" />
        <Shine d="M142 100q1-3 4-4" />
        <path d="M142 56l7-24h5l7 24z" fill="#ff8a34" />
        <path d="m145 46 2-7h9l2 7z" fill={CREAM} strokeWidth={1.2} />
        <rect x={137} y={55} width={29} height={5} rx={2} fill="#ff8a34" />
      </Toy>
      {TREES.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Tree />
        </g>
      ))}
    </svg>
  );
});
