import { memo, useId, type ReactNode } from 'react';
import { COLUMNS } from '../../columns.ts';
import type { Layout } from './layout.ts';
import { stops } from './paint.tsx';
import { Sky } from './Sky.tsx';
import { buttress, mountainOutline, shadedFace, snow } from './terrain.ts';
import { Valley } from './Valley.tsx';

/** Rows of lesser crags, from the back. The dawn reaches less of each. */
const TIERS = [
  { share: 0.66, crags: [7.5, 5.5, 9.5, 3.5], lit: '#c08aa8', shaded: '#463a7c', snow: 0.55 },
  { share: 0.42, crags: [6.5, 8.5, 4.5, 10.5, 2.5], lit: '#9470a6', shaded: '#373270', snow: 0.25 },
  { share: 0.2, crags: [7.5, 5.5, 9.5, 3.5, 11.5], lit: '#6a5c9c', shaded: '#2b2c62', snow: 0 },
];

/** The mountain at dawn. Nothing here changes during a game. */
export const Scenery = memo(function Scenery({ layout }: { layout: Layout }): ReactNode {
  const { width, unit, scale, ground } = layout;
  const id = useId();
  const outline = mountainOutline(layout);
  const fading = (name: string, colour: string): ReactNode => (
    <linearGradient id={id + name} x2="0" y2="1">
      {stops(colour, `${colour}b0`, `${colour}00`)}
    </linearGradient>
  );

  return (
    <g>
      <defs>
        <linearGradient id={`${id}rock`} x1="0.25" x2="0.6" y2="1">
          {stops('#d493a0', '#6c578b', '#3a3566')}
        </linearGradient>
        <linearGradient id={`${id}snow`}>{stops('#ffd2b8', '#fff0e4', '#d5c8f0')}</linearGradient>
        <linearGradient id={`${id}mist`} x2="0" y2="1">
          {stops('#d9a3c000', '#d9a3c060')}
        </linearGradient>
        <clipPath id={`${id}mountain`}>
          <polygon points={outline} />
        </clipPath>
      </defs>

      <Sky layout={layout} />
      <polygon points={outline} fill={`url(#${id}rock)`} />
      <g clipPath={`url(#${id}mountain)`}>
        <polygon points={snow(layout)} fill={`url(#${id}snow)`} />
        {COLUMNS.map((column) => (
          <polygon key={column} points={shadedFace(layout, column)} fill="#2f2678" opacity={0.32} />
        ))}
        {TIERS.map((tier, row) => (
          <g key={row} opacity={0.72}>
            {fading(`lit${row}`, tier.lit)}
            {fading(`shaded${row}`, tier.shaded)}
            {tier.crags.map((between) => {
              const { lit, shaded, drift } = buttress(layout, between, tier.share);
              return (
                <g key={between}>
                  <polygon points={lit} fill={`url(#${id}lit${row})`} />
                  <polygon points={shaded} fill={`url(#${id}shaded${row})`} />
                  <polygon points={drift} fill="#ffe6dc" opacity={tier.snow} />
                </g>
              );
            })}
          </g>
        ))}
        <polygon
          points={outline}
          fill="none"
          stroke="#ffd2ae"
          strokeWidth={scale * 2}
          opacity={0.6}
        />
      </g>
      <rect y={ground - unit * 1.8} width={width} height={unit * 1.8} fill={`url(#${id}mist)`} />
      <Valley layout={layout} />
    </g>
  );
});
